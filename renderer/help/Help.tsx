import { useState } from 'react'
import { action, formAction, type VerbInfo } from '../../shared/commands'
import { SHORTCUTS } from '../../shared/shortcuts'
import { fold } from '../../shared/text'
import { runAction } from '../app/intents'
import { useQuery } from '../app/queries'
import { IS_MAC } from '../app/shortcuts'
import { closeDialog } from '../app/state'
import { Dialog } from '../ui/Dialog'
import './help.css'

const BAR_KEYS = [
  ['Enter', 'Do it, roll it, or take the default'],
  ['Tab', 'Complete the name'],
  ['↑ ↓', 'Earlier lines, or the completions'],
  ['Backspace', 'In the empty box, step back one answer'],
  ['Escape', 'Cancel the command'],
  ['F2', 'On a spell’s row, its details'],
  ['2 5 7', 'Each die, as rolled'],
  ['=8', 'A total'],
  ['3s', 'Three successes'],
]

const SHORTCUT_KEYS = Object.values(SHORTCUTS).flatMap(({ keys, does }) =>
  keys.map((chord) => [chord.replace('CmdOrCtrl', IS_MAC ? '⌘' : 'Ctrl').replace('Alt', IS_MAC ? '⌥' : 'Alt'), does]),
)

function Verb({ verb }: { verb: VerbInfo }) {
  const options = [...new Set(verb.params.flatMap(({ words }) => words?.[0] ?? []))]
  function open() {
    closeDialog()
    runAction(verb.params.length > 0 ? formAction('', verb.name) : action('', verb.name))
  }
  return (
    <li>
      <button type="button" className="quiet" onClick={open}>
        <b>{verb.title}</b>
        <code>{verb.example}</code>
        <small>
          {verb.summary} {options.length > 0 && `Options: ${options.join(', ')}.`}
        </small>
      </button>
    </li>
  )
}

export function Help() {
  const [filter, setFilter] = useState('')
  const all = useQuery('play:catalogue', null)?.verbs ?? []
  const verbs = all.filter(({ name, title, summary, group }) =>
    fold(`${name} ${title} ${summary} ${group}`).includes(fold(filter)),
  )
  return (
    <Dialog
      title="Commands and shortcuts"
      subtitle="Type any of these in the command bar, or click one for its form."
      width="wide"
    >
      <div className="help">
        <div className="stack">
          <input
            type="search"
            aria-label="Find a command"
            placeholder="Find a command"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
          {[...new Set(verbs.map(({ group }) => group))].map((group) => (
            <div key={group}>
              <h3>{group}</h3>
              <ul>
                {verbs
                  .filter((verb) => verb.group === group)
                  .map((verb) => (
                    <Verb key={verb.name} verb={verb} />
                  ))}
              </ul>
            </div>
          ))}
        </div>
        <dl>
          {[...BAR_KEYS, ...SHORTCUT_KEYS].map(([keys, does]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  )
}
