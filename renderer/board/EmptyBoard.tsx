import { formAction } from '../../shared/commands'
import { runAction } from '../app/intents'
import { useQuery } from '../app/queries'
import { libraryShowsGames, showScreen } from '../app/state'
import { accent } from '../ui/accent'

function showGameEditor(): void {
  libraryShowsGames.set(true)
  showScreen('library')
}

export function EmptyBoard() {
  const games = useQuery('play:catalogue', null)?.games ?? []
  return (
    <div className="empty-board">
      <h2>Who is at the table?</h2>
      <p className="soft">Start with a caster of the game that you play.</p>
      <ul>
        {games.map(({ id, name, hue }) => (
          <li key={id} {...accent(hue)}>
            <button
              aria-label={`Add a caster of ${name}`}
              onClick={() => runAction(formAction('', 'add', { game: id }))}
            >
              <b>{name}</b> <small>Add a caster</small>
            </button>
          </li>
        ))}
      </ul>
      <div className="row">
        <button onClick={() => runAction(formAction('', 'add'))}>Add a non-caster</button>
        <button onClick={showGameEditor}>Make a game of your own</button>
      </div>
    </div>
  )
}
