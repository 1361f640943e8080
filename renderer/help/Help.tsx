import { useState } from 'react'
import { wordChord } from '../../shared/chords'
import { action, formAction, type VerbInfo } from '../../shared/commands'
import { SHORTCUTS } from '../../shared/shortcuts'
import { fold } from '../../shared/text'
import { runAction } from '../app/intents'
import { useQuery } from '../app/queries'
import { SYSTEM } from '../app/shortcuts'
import { closeDialog } from '../app/state'
import { Dialog } from '../ui/Dialog'
import './help.css'

const DICE_KEYS = [
  ['2 5 7', 'Each die, as rolled'],
  ['=8', 'A total'],
]
const SUCCESS_KEYS = [['3s', 'Three successes']]

const SHORTCUT_KEYS = Object.values(SHORTCUTS).flatMap(({ keys, does }) =>
  keys.map((chord) => [wordChord(chord, SYSTEM), does]),
)

function Verb({ verb }: { verb: VerbInfo }) {
  const options = [...new Set(verb.params.flatMap(({ words }) => words?.[0] ?? []))].filter((word) => word.length > 1)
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
          {verb.summary} {options.length > 0 && `You can add: ${options.join(', ')}.`}
        </small>
      </button>
    </li>
  )
}

export function Help() {
  const [filter, setFilter] = useState('')
  const { verbs: all = [], games = [], shown = [] } = useQuery('play:catalogue', null) ?? {}
  const countsSuccesses = games.some((game) => game.countsSuccesses && shown.includes(game.id))
  const verbs = all.filter(({ name, title, summary, group }) =>
    fold(`${name} ${title} ${summary} ${group}`).includes(fold(filter)),
  )
  return (
    <Dialog
      title="Commands and shortcuts"
      subtitle="Click one to use it, or type a line like its example in the command bar."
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
          {all.length > 0 && verbs.length === 0 && <p className="empty">No command matches.</p>}
          {[...new Set(verbs.map(({ group }) => group))].map((group) => (
            <div key={group}>
              <h3>{group}</h3>
              <ul>
                {verbs
                  .filter((verb) => verb.group === group)
                  .map((verb) => (
                    <Verb key={`${verb.game} ${verb.name}`} verb={verb} />
                  ))}
              </ul>
            </div>
          ))}
        </div>
        <dl>
          {[...DICE_KEYS, ...(countsSuccesses ? SUCCESS_KEYS : []), ...SHORTCUT_KEYS].map(([keys, does]) => (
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
