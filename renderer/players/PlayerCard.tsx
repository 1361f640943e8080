import type { PlayersView } from '../../shared/views'
import { accent } from '../ui/accent'
import { evenLists } from '../ui/even-lists'
import { Badges, Gauge } from '../ui/Meters'
import { EverySpell, RowCells } from '../ui/SpellCells'
import { TurnMark } from '../ui/TurnMark'

type Timer = Omit<PlayersView['timers'][number], 'whose'> & { whose?: string | null }

export const Timers = ({ timers, tone }: { timers: Timer[]; tone: string }) =>
  timers.map(({ name, left, whose }, index) => (
    <span key={index} className={`badge ${tone}`} role="timer" aria-label={name}>
      {whose && `${whose}’s `}
      {name} {left && <span className="time-left">{left}</span>}
    </span>
  ))

const LONGEST_LIST = 4
const MOST_LISTS = 3

export function PlayerCard({ card }: { card: PlayersView['cards'][number] }) {
  const { name, npc, down, acting, meters, spells } = card
  const lists = Math.min(MOST_LISTS, Math.ceil(spells.length / LONGEST_LIST))
  const states = [npc && 'npc', down && 'down', acting && 'acting']
  return (
    <section className={states.filter(Boolean).join(' ')} aria-label={name} {...accent(npc ? null : card.hue)}>
      <div className="row">
        <h2>
          {acting && <TurnMark />} {name}
        </h2>
        <Badges badges={card.badges} />
        <Timers timers={card.timers} tone="warning" />
      </div>
      <div className="meters">
        {meters.map((meter) => (
          <div key={meter.key} className="meter">
            <Gauge meter={meter} />
          </div>
        ))}
      </div>
      {spells.length > 0 && (
        <>
          <EverySpell cells={card.everySpell} />
          <div className="lists">
            {evenLists(spells, lists).map((list, index) => (
              <ul key={index} className="spell-list">
                {list.map((spell) => (
                  <li key={spell.name} className={spell.barred ? 'refused' : undefined}>
                    <span className="spell-name">{spell.name} </span>
                    <RowCells spell={spell} />
                  </li>
                ))}
              </ul>
            ))}
          </div>
        </>
      )}
    </section>
  )
}
