import type { EntryView } from '../../shared/views'
import './entry-summary.css'

const MOST_ROLLS = 3
const MOST_FACES = 10

export type Readable = Pick<EntryView, 'title' | 'outcome' | 'dice' | 'lines'>

/** An entry large enough to read out: the dice, the outcome and each consequence. */
export function EntrySummary({ entry: { title, outcome, dice, lines } }: { entry: Readable }) {
  const shown = dice.filter(({ faces }) => faces.length > 0).slice(0, MOST_ROLLS)
  const unshown = dice.length > shown.length
  const consequences = lines.filter(({ type }) => type !== 'sum' && (type !== 'roll' || unshown))
  return (
    <div className="entry-summary" data-tone={outcome?.tone}>
      {shown.length > 0 && (
        <div className="rolls">
          {shown.map(({ label, sides, faces, hitsFrom, result }, roll) => (
            <div key={roll} title={`${label}: ${result}`}>
              <div className="dice">
                {faces.slice(0, MOST_FACES).map((face, die) => (
                  <span key={die} className={face < hitsFrom ? 'die miss' : 'die'} data-sides={sides}>
                    {face}{' '}
                  </span>
                ))}
                {faces.length > MOST_FACES && '…'}
              </div>
              <div className="roll-label clipped">{roll === 0 && result ? result : label}</div>
            </div>
          ))}
        </div>
      )}
      <div className="grow">
        <p className="entry-summary-title">
          {outcome && <span className="outcome">{outcome.label} </span>}
          {title}
        </p>
        <ul className="consequences">
          {consequences.map(({ type, text }, index) => (
            <li key={index} className={type}>
              {text}
            </li>
          ))}
        </ul>
      </div>
    </div>
  )
}
