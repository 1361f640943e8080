import { Check, Info, Pencil, TriangleAlert } from 'lucide-react'
import { useRef, useState } from 'react'
import type { Correction, PreviewItem } from '../../shared/ipc/import'
import { RecordEditor } from './RecordEditor'
import { typedInto, withCorrection, type Revising } from './revising'

interface Ticking {
  item: PreviewItem
  ticks: Record<string, boolean>
  onTick(key: string, ticked: boolean): void
}

interface RecordProps extends Ticking {
  isEditing: boolean
  typed?: Record<string, string>
  onEdit(key: string | undefined): void
  onCorrect(correction: Correction): void
}

function Wording({ item: { name, facts, text, badge, isCorrected } }: { item: PreviewItem }) {
  // A row with no name of its own is named by its first words, which need not be read twice.
  const isExcerpt = text.toLowerCase().startsWith(name.replace(/…$/, '').toLowerCase()) && facts.length === 0
  return (
    <div className="words">
      {!isExcerpt && <b>{name}</b>} {badge && <span className="badge warning">{badge}</span>}{' '}
      {isCorrected && <span className="badge">edited</span>}
      {text.split('\n\n').map((paragraph, index) => (
        <p className="prose" key={index}>
          {paragraph}
        </p>
      ))}
    </div>
  )
}

function Behaviour({ item: { facts, guesses, problem }, ticks, onTick }: Ticking) {
  return (
    <div className="behaviour">
      {problem && (
        <small className="guess">
          <TriangleAlert aria-hidden />
          <span>
            <i>Skipped:</i> {problem}
          </span>
        </small>
      )}
      {facts.length > 0 && <small>{facts.join(' · ')}</small>}
      {guesses.map((guess) =>
        guess.taken === null ? (
          <small className="guess" key={guess.key}>
            <Info aria-label="Guessed" /> {guess.text}
          </small>
        ) : (
          <label className="guess" key={guess.key}>
            <input
              type="checkbox"
              checked={ticks[guess.key] ?? guess.taken}
              onChange={({ target }) => onTick(guess.key, target.checked)}
            />
            <span>
              <i>Guess:</i> {guess.text}
            </span>
          </label>
        ),
      )}
    </div>
  )
}

function FoundRecord({ isEditing, typed, onEdit, onCorrect, ...ticking }: RecordProps) {
  const { item, ticks, onTick } = ticking
  const { key, ticked, lead, fields, problem } = item
  const name = item.name || 'the one with no name'
  const editButton = useRef<HTMLButtonElement>(null)
  const isTicked = ticks[key] ?? ticked
  const isRefused = Boolean(problem && ticked && isTicked)

  function closeEditor() {
    editButton.current?.focus()
    onEdit(undefined)
  }

  return (
    <li className={isTicked === false ? 'unticked' : problem && 'refused'}>
      <span>
        {isTicked !== null && (
          <input
            type="checkbox"
            aria-label={`Include ${name}`}
            checked={isTicked && !isRefused}
            disabled={isRefused}
            onChange={({ target }) => onTick(key, target.checked)}
          />
        )}
      </span>
      <span className="lead">{lead}</span>
      {isEditing ? (
        <RecordEditor item={item} typed={typed} onCorrect={onCorrect} onClose={closeEditor} />
      ) : (
        <Wording item={item} />
      )}
      <Behaviour {...ticking} />
      {fields && (
        <button
          ref={editButton}
          type="button"
          className={isEditing ? 'small' : 'small quiet'}
          aria-label={isEditing ? undefined : `Edit ${name}`}
          onClick={() => onEdit(isEditing ? undefined : key)}
        >
          {isEditing ? <Check /> : <Pencil />} {isEditing ? 'Done' : 'Edit'}
        </button>
      )}
    </li>
  )
}

export function Records({ preview: { shown }, choices: { ticks = {}, corrections = [] }, choose, type }: Revising) {
  const [editing, setEditing] = useState<string>()

  function correct({ above, ticked }: PreviewItem, correction: Correction) {
    const changes = { corrections: withCorrection(corrections, correction) }
    if (correction.kind === 'retype') return type(changes)
    // What is wanted does not drop out of the import by being joined to something that was not.
    const isKept = correction.kind === 'join' && above && ticked
    choose({ ...changes, ticks: isKept ? { ...ticks, [above.key]: true } : ticks })
  }

  return (
    <ul className="found">
      {shown.items.map((item) => (
        <FoundRecord
          key={item.key}
          item={item}
          ticks={ticks}
          isEditing={item.key === editing}
          typed={typedInto(item.key, corrections)}
          onTick={(key, ticked) => choose({ ticks: { ...ticks, [key]: ticked } })}
          onEdit={setEditing}
          onCorrect={(correction) => correct(item, correction)}
        />
      ))}
    </ul>
  )
}
