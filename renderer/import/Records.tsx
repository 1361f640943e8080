import { Info } from 'lucide-react'
import type { PreviewItem } from '../../shared/ipc/import'
import type { Revising } from './revising'

interface RecordProps {
  item: PreviewItem
  ticks: Record<string, boolean>
  onTick(key: string, ticked: boolean): void
}

function FoundRecord({ item: { key, ticked, lead, name, facts, text, guesses, badge }, ticks, onTick }: RecordProps) {
  const isTicked = ticks[key] ?? ticked
  // A row with no name of its own is named by its first words, which need not be read twice.
  const isExcerpt = text.toLowerCase().startsWith(name.replace(/…$/, '').toLowerCase()) && facts.length === 0
  return (
    <li className={isTicked === false ? 'unticked' : undefined}>
      <span>
        {isTicked !== null && (
          <input
            type="checkbox"
            aria-label={`Include ${name}`}
            checked={isTicked}
            onChange={({ target }) => onTick(key, target.checked)}
          />
        )}
      </span>
      <span className="lead">{lead}</span>
      <div className="words">
        {!isExcerpt && <b>{name}</b>} {badge && <span className="badge warning">{badge}</span>}
        {text.split('\n\n').map((paragraph, index) => (
          <p className="prose" key={index}>
            {paragraph}
          </p>
        ))}
      </div>
      <div className="behaviour">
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
    </li>
  )
}

export function Records({ preview: { shown }, choices: { ticks = {} }, choose }: Revising) {
  const onTick = (key: string, ticked: boolean) => choose({ ticks: { ...ticks, [key]: ticked } })
  return (
    <ul className="found">
      {shown.items.map((item) => (
        <FoundRecord key={item.key} item={item} ticks={ticks} onTick={onTick} />
      ))}
    </ul>
  )
}
