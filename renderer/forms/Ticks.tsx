import type { Choice } from '../../shared/commands'
import type { Editing } from './inputs'

type Props = Editing<string[]> & { choices: Choice[]; ordered?: boolean }

export const toggled = (list: string[], id: string, on: boolean): string[] =>
  on ? [...list, id] : list.filter((each) => each !== id)

/** Names to tick, a row for each side. Where order matters, each shows its place. */
export function Ticks({ label, hint, choices, ordered, value, onChange }: Props) {
  const groups = [...new Set(choices.map(({ group }) => group))]
  return (
    <fieldset className="control whole">
      <legend>{label}</legend>
      {groups.map((group) => {
        const members = choices.filter((choice) => choice.group === group)
        const ids = members.map(({ id }) => id)
        const isWhole = ids.every((id) => value.includes(id))
        const others = value.filter((id) => !ids.includes(id))
        return (
          <div key={group ?? ''} className="ticks">
            {members.map(({ id, label: name, hint: about }) => (
              <label key={id} className="tick" title={about}>
                <input
                  type="checkbox"
                  checked={value.includes(id)}
                  onChange={({ target }) => onChange(toggled(value, id, target.checked))}
                />
                <span className="clipped">{name}</span>
                {ordered && <b aria-hidden>{value.indexOf(id) + 1 || ''}</b>}
              </label>
            ))}
            {group && members.length > 2 && (
              <button
                type="button"
                className="quiet small"
                onClick={() => onChange(isWhole ? others : [...new Set([...value, ...ids])])}
              >
                {isWhole ? 'Untick all' : 'Tick all'} <span className="unseen">of the {group.toLowerCase()}</span>
              </button>
            )}
          </div>
        )
      })}
      {choices.length === 0 && <small>There is nobody to choose.</small>}
      {hint && <small>{hint}</small>}
    </fieldset>
  )
}
