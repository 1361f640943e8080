import type { DiceView, ResultPart, ResultView } from '../../shared/views'
import { Fates } from './Fates'
import './entry-summary.css'

const Roll = ({ roll: { label, sides, faces, hitsFrom, result }, first }: { roll: DiceView; first: boolean }) => (
  <div>
    <div className="dice">
      {faces.length === 0 && <b className="called">{result} </b>}
      {faces.map((face, die) => (
        <span key={die} className={face < hitsFrom ? 'die miss' : 'die'} data-sides={sides}>
          {face}{' '}
        </span>
      ))}
    </div>
    <div className="roll-label">{first && result && faces.length > 0 ? result : label} </div>
  </div>
)

const Deed = ({ part: { outcome, title } }: { part: Pick<ResultPart, 'outcome' | 'title'> }) => (
  <>
    {outcome && (
      <span className="outcome" data-tone={outcome.tone}>
        {outcome.label}{' '}
      </span>
    )}
    {title}{' '}
  </>
)

const Doings = ({ part: { spellText, told, befell } }: { part: ResultPart }) => (
  <>
    {spellText && <span className="does">{spellText} </span>}
    {told.map((text, index) => (
      <span key={index} className="clause">
        {text}{' '}
      </span>
    ))}
    <Fates befell={befell} />
  </>
)

/** A command's result, large enough to read out: the headline, what it did and to whom, and last the bookkeeping. */
export function EntrySummary({ result }: { result: ResultView }) {
  const { headlines, tone, dice, parts, bookkeeping } = result
  const [main, ...others] = parts
  if (!main) return null
  const texts = headlines.filter(({ text }) => text)
  const isHeadlined = headlines.some(({ name }) => name === main.outcome?.label)
  return (
    <div className={`entry-summary ${result.grave ? 'grave' : ''}`} data-tone={tone} data-kind={result.kind}>
      <div className="telling">
        <div className="headline">
          {headlines.length > 0 ? (
            <>
              <h2 className="momentous">{headlines.map(({ name }) => name).join(' · ')} </h2>
              <p className="deed">
                <Deed part={isHeadlined ? { title: main.title } : main} />
              </p>
            </>
          ) : (
            <h2>
              <Deed part={main} />
            </h2>
          )}
        </div>
        {texts.map(({ name, text }, index) => (
          <p key={index} className="headline-text">
            {texts.length > 1 && <b>{name}. </b>}
            {text}{' '}
          </p>
        ))}
        <p className="doings">
          <Doings part={main} />
        </p>
        {others.map((part, index) => (
          <p key={index} className="doings">
            <b className="clause">
              <Deed part={part} />
            </b>
            <Doings part={part} />
          </p>
        ))}
        {bookkeeping.length > 0 && <p className="bookkeeping">{bookkeeping.join(' · ')} </p>}
      </div>
      {dice.length > 0 && (
        <div className="rolls" data-tone={main.outcome?.tone}>
          {dice.map((roll, index) => (
            <Roll key={index} roll={roll} first={index === 0} />
          ))}
        </div>
      )}
    </div>
  )
}
