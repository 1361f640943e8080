import { formAction } from '../../shared/commands'
import { runAction } from '../app/intents'
import { useQuery } from '../app/queries'
import { accent } from '../ui/accent'

export function EmptyBoard() {
  const games = useQuery('play:catalogue', null)?.games ?? []
  return (
    <div className="empty-board">
      <h2>Who is at the table?</h2>
      <p className="soft">Start with a caster of the game that you play.</p>
      <ul>
        {games.map(({ id, name, hue }) => (
          <li key={id} className="card" {...accent(hue)}>
            <b>{name}</b>
            <button onClick={() => runAction(formAction('', 'add', { game: id }))}>Add a caster of {name}</button>
          </li>
        ))}
      </ul>
      <button className="quiet" onClick={() => runAction(formAction('', 'add'))}>
        Add someone who does not cast
      </button>
    </div>
  )
}
