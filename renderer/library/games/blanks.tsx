import { Plus, X } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { LIMITS } from '../../../shared/limits'
import { REPEATABLE } from '../../app/clicks'

// The gaps in a sentence. Its words say what each is for, so their labels are for screen readers.

interface Gap<T> {
  label: string
  value: T
  onChange(value: T): void
}

export const Words = ({ label, value, onChange, placeholder }: Gap<string> & { placeholder?: string }) => (
  <input
    aria-label={label}
    value={value}
    placeholder={placeholder}
    maxLength={LIMITS.name}
    spellCheck={false}
    onChange={({ target }) => onChange(target.value)}
  />
)

/** `onRenamed` is told once the typing is over, so that whatever uses the name can follow it. */
export function Name({
  label,
  value,
  onChange,
  onRenamed,
}: Gap<string> & { onRenamed?(from: string, to: string): void }) {
  const before = useRef(value)
  return (
    <input
      className="name"
      aria-label={label}
      value={value}
      placeholder="name"
      maxLength={LIMITS.gameName}
      onFocus={() => (before.current = value)}
      onChange={({ target }) => onChange(target.value)}
      onBlur={() => before.current !== value && onRenamed?.(before.current, value)}
    />
  )
}

interface Range {
  min?: number
  max?: number
  /** It may be left empty, which means this. */
  open?: string
}

/** What is half typed, such as a minus sign, stays in the box and changes nothing. */
export function Whole({
  label,
  value,
  onChange,
  open,
  min = -LIMITS.number,
  max = LIMITS.number,
}: Gap<number | null> & Range) {
  const [typed, setTyped] = useState<string | null>(null)
  function type(text: string) {
    setTyped(text)
    if (text !== '') onChange(Math.max(min, Math.min(max, Math.trunc(Number(text)))))
    else if (open) onChange(null)
  }
  return (
    <input
      type="number"
      aria-label={label}
      placeholder={open}
      min={min}
      max={max}
      value={typed ?? value ?? ''}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyped(null)}
    />
  )
}

export function OneOf<T extends string>({ label, value, onChange, words }: Gap<T> & { words: Record<T, string> }) {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as T)}>
      {!Object.hasOwn(words, value) && <option value={value}>{value}</option>}
      {Object.entries<string>(words).map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  )
}

interface ListProps<T> {
  /** What one of them is called: `pool`. */
  noun: string
  items: T[]
  most: number
  fewest?: number
  fresh(): T
  onChange(items: T[]): void
  children(item: T, edit: (item: T) => void): ReactNode
}

/** A sentence for each item, with a way to add and remove them. */
export function Sentences<T>({ noun, items, most, fewest = 0, fresh, onChange, children }: ListProps<T>) {
  return (
    <div className="sentences">
      {items.map((item, index) => (
        <div key={index} className="sentence" role="group" aria-label={`${noun} ${index + 1}`}>
          <div className="grow">{children(item, (next) => onChange(items.with(index, next)))}</div>
          {items.length > fewest && (
            <button
              type="button"
              className="quiet small icon"
              aria-label={`Remove this ${noun}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            >
              <X />
            </button>
          )}
        </div>
      ))}
      {items.length < most && (
        <button type="button" className="quiet small" {...REPEATABLE} onClick={() => onChange([...items, fresh()])}>
          <Plus /> Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </button>
      )}
    </div>
  )
}
