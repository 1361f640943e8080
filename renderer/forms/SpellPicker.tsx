import { useId, useState } from 'react'
import type { Choice } from '../../shared/commands'
import { fold } from '../../shared/text'
import { closeDialog, showScreen } from '../app/state'
import type { Editing } from './inputs'
import { toggled } from './Ticks'

const MOST_SHOWN = 60

type Props = Editing<string[]> & { choices: Choice[]; single?: boolean; fromLibrary: boolean }

function goToLibrary(): void {
  closeDialog()
  showScreen('library')
}

/** Spells with their numbers and their text. What is ticked stays in the list, whatever is searched for. */
export function SpellPicker({ label, choices, single, fromLibrary, value, onChange }: Props) {
  const listId = useId()
  const [search, setSearch] = useState('')
  const words = fold(search).split(' ').filter(Boolean)
  const holds = (text: string) => words.every((word) => fold(text).includes(word))
  const found = choices
    .filter(({ label: name, hint, text }) => words.length === 0 || holds(`${name} ${hint} ${text}`))
    .toSorted((a, b) => Number(holds(b.label)) - Number(holds(a.label)))
  const first = found.slice(0, MOST_SHOWN)
  const shown = [...first, ...choices.filter((choice) => value.includes(choice.id) && !first.includes(choice))]
  return (
    <fieldset className="control whole">
      <legend>{label}</legend>
      <input
        type="search"
        aria-label="Search the spells"
        placeholder="Search by name, or by what it does"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="spell-choices">
        {shown.map(({ id, label: name, hint, text }, index) => (
          <label key={id}>
            <input
              type={single ? 'radio' : 'checkbox'}
              name={listId}
              aria-label={name}
              aria-describedby={`${listId}-${index}`}
              checked={value.includes(id)}
              onChange={({ target }) => onChange(single ? [id] : toggled(value, id, target.checked))}
            />
            <b>{name}</b>
            <span id={`${listId}-${index}`}>
              {text} <small>{hint}</small>
            </span>
          </label>
        ))}
        {found.length === 0 && (
          <p className="empty">
            {search ? 'No spell matches.' : 'There are no spells to choose.'}{' '}
            {fromLibrary && (
              <button type="button" onClick={goToLibrary}>
                Write one in the library
              </button>
            )}
          </p>
        )}
        {found.length > MOST_SHOWN && <p className="empty">Search to see the other {found.length - MOST_SHOWN}.</p>}
      </div>
    </fieldset>
  )
}
