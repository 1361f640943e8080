import type { ReactNode } from 'react'
import type { PlayersView } from '../../shared/views'
import icon from '../assets/icon.svg'
import { Clock } from '../ui/Clock'
import { EntrySummary } from '../ui/EntrySummary'
import { Order } from '../ui/Order'
import { PlayerCard, Timers } from './PlayerCard'
import { useFitted } from './use-fitted'
import './players.css'

/** The largest type of each part at the usual text size, as a multiple of the screen's own. */
const LARGEST = { party: 1.6, story: 1.15, moment: 2.2 }

function Group({ name, cards }: { name: string; cards: PlayersView['cards'] }) {
  if (cards.length === 0) return null
  return (
    <div className={name}>
      {cards.map((card) => (
        <PlayerCard key={card.name} card={card} />
      ))}
    </div>
  )
}

function Party({ view: { clock, cards, fight, timers }, size }: { view: PlayersView; size: number }) {
  const box = useFitted<HTMLDivElement>(LARGEST.party * size)
  const party = cards.filter(({ npc }) => !npc)
  return (
    <div className="party" ref={box}>
      <div className="players-head">
        <Clock clock={clock} />
        {fight && (
          <section className="players-fight" aria-label="Fight">
            <h2>Round {fight.round} </h2>
            <Order turns={fight.turns} />
          </section>
        )}
        <div className="row loose-timers">
          <Timers timers={timers} tone="plain" />
        </div>
      </div>
      <Group name="with-spells" cards={party.filter(({ spells }) => spells.length > 0)} />
      <Group name="without-spells" cards={party.filter(({ spells }) => spells.length === 0)} />
      <Group name="opposed" cards={cards.filter(({ npc }) => npc)} />
    </div>
  )
}

function Story({ name, grave, size, children }: { name: string; grave?: boolean; size: number; children: ReactNode }) {
  const box = useFitted<HTMLElement>((grave ? LARGEST.moment : LARGEST.story) * size)
  return (
    <section className={grave ? 'story moment' : 'story'} aria-label={name} ref={box}>
      {children}
    </section>
  )
}

export function PlayersScreen({ view, size }: { view: PlayersView | null; size: number }) {
  if (!view)
    return (
      <main className="blank">
        <h1 className="unseen">The screen is blank</h1>
        <img src={icon} alt="" />
      </main>
    )
  const { lastRoll, previously } = view
  return (
    <main className="players">
      <h1 className="unseen">The party</h1>
      <Party view={view} size={size} />
      {previously && (
        <Story name="Previously" size={size}>
          <div className="previously">
            <h2>Previously</h2>
            {previously.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </Story>
      )}
      {!previously && lastRoll && (
        // A new result is a new element, so that it arrives with its flare.
        <Story key={JSON.stringify(lastRoll)} name="Result" grave={lastRoll.grave} size={size}>
          <EntrySummary result={lastRoll} />
        </Story>
      )}
    </main>
  )
}
