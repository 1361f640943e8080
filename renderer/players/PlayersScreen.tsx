import type { PlayersView } from '../../shared/views'
import icon from '../assets/icon.svg'
import { accent } from '../ui/accent'
import { Badges, Meters } from '../ui/Meters'
import { Reading } from '../ui/Reading'
import './players.css'

const Timers = ({ timers, tone }: { timers: PlayersView['timers']; tone: string }) =>
  timers.map(({ name, left }, index) => (
    <span key={index} className={`badge ${tone}`} role="timer" aria-label={name}>
      {name} {left}
    </span>
  ))

function PlayerCard({ card }: { card: PlayersView['cards'][number] }) {
  return (
    <section aria-label={card.name} {...accent(card.hue)}>
      <div className="row">
        <h2 className="clipped">{card.name}</h2>
        <Badges badges={card.badges} />
        <Timers timers={card.timers} tone="danger" />
      </div>
      <Meters meters={card.meters} />
      <ul>
        {card.spells.map(({ name, measure, difficulty, base, remaining, chance }) => (
          <li key={name}>
            <span className="clipped">{name}</span>
            <span className={difficulty === base ? undefined : 'raised'}>
              <span className="unseen">{measure}</span> {difficulty === base ? '' : `${base} › `}
              {difficulty}
            </span>
            <span className="soft">{remaining}</span>
            <b>{chance}</b>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function PlayersScreen({ view }: { view: PlayersView | null }) {
  if (!view)
    return (
      <main className="blank">
        <h1 className="unseen">The screen is blank</h1>
        <img src={icon} alt="" />
      </main>
    )
  return (
    <main className="players">
      <h1 className="unseen">The party</h1>
      <div className="row">
        <p className="players-clock" role="status" aria-label="Game clock">
          {view.clock}
        </p>
        <Timers timers={view.timers} tone="plain" />
      </div>
      <div className="party" tabIndex={0}>
        {view.cards.map((card) => (
          <PlayerCard key={card.name} card={card} />
        ))}
      </div>
      {view.lastRoll && (
        <div className="last-roll">
          <Reading entry={view.lastRoll} />
        </div>
      )}
    </main>
  )
}
