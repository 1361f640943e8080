import { useLayoutEffect, useRef } from 'react'
import { folded, type PlayersView } from '../../shared/views'
import icon from '../assets/icon.svg'
import { accent } from '../ui/accent'
import { Badges, Meters } from '../ui/Meters'
import { EntrySummary } from '../ui/EntrySummary'
import './players.css'

const MOST_SPELLS = 8
const SMALLEST_FIT = 0.35

/** No one can scroll a TV, so the cards shrink until they all fit, unless the GM has asked for larger text. */
function useFitting(mayShrink: boolean) {
  const party = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    function fit() {
      const box = party.current
      for (let scale = 1; box && scale > SMALLEST_FIT; scale *= 0.93) {
        box.style.fontSize = `${scale}em`
        if (!mayShrink || box.scrollHeight <= box.clientHeight) break
      }
    }
    fit()
    void document.fonts.ready.then(fit)
    window.addEventListener('resize', fit)
    return () => window.removeEventListener('resize', fit)
  })
  return party
}

const Timers = ({
  timers,
  tone,
}: {
  timers: (Omit<PlayersView['timers'][number], 'whose'> & { whose?: string | null })[]
  tone: string
}) =>
  timers.map(({ name, left, whose }, index) => (
    <span key={index} className={`badge ${tone}`} role="timer" aria-label={name}>
      {whose && `${whose}’s `}
      {name} {left}
    </span>
  ))

function PlayerCard({ card }: { card: PlayersView['cards'][number] }) {
  // No one can unfold a list on a TV, so its spent and raised spells are the ones kept.
  const wornFirst = card.spells.toSorted((a, b) => Number(b.worn) - Number(a.worn))
  const kept = folded(wornFirst, MOST_SPELLS)
  const spells = card.spells.filter((spell) => kept.includes(spell))
  return (
    <section aria-label={card.name} {...accent(card.hue)}>
      <div className="row">
        <h2 className="clipped">{card.name}</h2>
        <Badges badges={card.badges} />
        <Timers timers={card.timers} tone="danger" />
      </div>
      <Meters meters={card.meters} />
      <ul>
        {spells.length > 0 && (
          <li className="heads" aria-hidden>
            <span />
            <span>{spells[0]?.measure}</span>
            <span>casts</span>
            <span>odds</span>
          </li>
        )}
        {spells.map(({ name, measure, difficulty, base, remaining, chance }) => (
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
      {spells.length < card.spells.length && <p className="soft">and {card.spells.length - spells.length} more</p>}
    </section>
  )
}

export function PlayersScreen({ view, size }: { view: PlayersView | null; size: number }) {
  const party = useFitting(size <= 100)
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
      <div className="party" ref={party} tabIndex={0}>
        {view.cards.map((card) => (
          <PlayerCard key={card.name} card={card} />
        ))}
      </div>
      {view.lastRoll && (
        <div className="last-roll">
          <EntrySummary entry={view.lastRoll} />
        </div>
      )}
    </main>
  )
}
