import { percent, plural, signed } from '../../shared/text'
import type { SpellDetail } from '../../shared/views'
import { runAction } from '../app/intents'
import { closeDialog } from '../app/state'
import { filled } from '../ui/accent'
import { Dialog } from '../ui/Dialog'
import { oddsLabel } from '../ui/odds'
import './spell.css'

const Sum = ({ sum, roll }: Pick<SpellDetail, 'sum' | 'roll'>) => (
  <table className="sum">
    <tbody>
      {sum.terms.map(({ label, value, rule }, index) => (
        <tr key={label}>
          <td>{index > 0 ? signed(value) : value}</td>
          <th scope="row">{label}</th>
          <td>{rule}</td>
        </tr>
      ))}
      <tr className="total">
        <td>{sum.total}</td>
        <th scope="row">{sum.label}</th>
        <td>{roll}</td>
      </tr>
    </tbody>
  </table>
)

const Outlook = ({ outlook, dangerLabel }: Pick<SpellDetail, 'outlook' | 'dangerLabel'>) => (
  <>
    <div className="row">
      <h3 className="grow">If each cast works</h3>
      <small className="key" data-tone="good">
        Success
      </small>
      <small className="key hatched" data-tone="dire">
        {dangerLabel}
      </small>
    </div>
    <ol className="outlook">
      {outlook.map(({ label, success, danger, note }) => (
        <li key={label}>
          <div className="bars">
            <span data-tone="good" style={filled(success)}>
              <span className="unseen">Success</span> {percent(success)}
            </span>
            <span className="hatched" data-tone="dire" style={filled(danger)}>
              <span className="unseen">{dangerLabel}</span> {percent(danger)}
            </span>
          </div>
          <b>{label}</b>
          <span>{note}</span>
        </li>
      ))}
    </ol>
  </>
)

export function SpellPanel({ detail }: { detail: SpellDetail }) {
  const { name, caster, origin, hue, text, facts, odds, outlook, mishaps, refusal, actions } = detail
  const footer = actions.toReversed().map((action) => (
    <button
      key={action.label}
      type="button"
      className={action === actions[0] ? 'primary' : undefined}
      onClick={() => {
        closeDialog()
        runAction(action)
      }}
    >
      {action.label}
    </button>
  ))
  return (
    <Dialog title={name} subtitle={`${caster} · ${origin}`} hue={hue} width="wide" footer={footer}>
      {refusal && <p className="alert">{refusal}</p>}
      <div className="columns">
        <div className="stack">
          {text && <p className="prose spell-text">{text}</p>}
          <dl className="facts">
            {facts.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {odds.length > 0 && (
            <>
              <h3>What to roll</h3>
              <Sum {...detail} />
              <h3>Exact odds</h3>
            </>
          )}
          <ul className="odds">
            {odds.map((each, place) => (
              <li key={place} data-tone={each.tone} style={filled(each.chance)}>
                <span>{oddsLabel(each, place)}</span> <b>{percent(each.chance)}</b>
              </li>
            ))}
          </ul>
        </div>
        <div className="stack">
          {outlook.length > 0 && <Outlook {...detail} />}
          {mishaps.length > 0 && <h3>If a mishap comes</h3>}
          <ul className="reach">
            {mishaps.slice(0, 100).map((mishap, index) => (
              <li key={index} className={mishap.castsAway > 0 ? 'far' : undefined}>
                {mishap.name}{' '}
                <b>{mishap.castsAway > 0 ? `in ${plural(mishap.castsAway, 'cast')}` : percent(mishap.chance)}</b>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  )
}
