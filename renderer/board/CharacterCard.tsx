import { Ellipsis, EyeOff } from 'lucide-react'
import type { Card } from '../../shared/views'
import { runAction } from '../app/intents'
import { accent } from '../ui/accent'
import { evenLists } from '../ui/even-lists'
import { groupsOf, Menu } from '../ui/Menu'
import { Badges } from '../ui/Meters'
import { EverySpell } from '../ui/SpellCells'
import { TurnMark } from '../ui/TurnMark'
import { SpellButton } from './SpellButton'
import { Steppers } from './Steppers'
import { Condition } from './Timers'
import './card.css'

const SHORTEST_SPLIT = 4

const Spells = ({ card }: { card: Card }) =>
  card.spells.length > 0 && (
    <div className="spells">
      <EverySpell cells={card.everySpell} />
      <div className="spell-lists">
        {evenLists(card.spells, card.spells.length < SHORTEST_SPLIT ? 1 : 2).map((half, index) => (
          <div key={index} className="spell-list">
            {half.map((spell) => (
              <SpellButton key={spell.id} who={card.id} spell={spell} />
            ))}
          </div>
        ))}
      </div>
    </div>
  )

const Conditions = ({ card: { prompts, badges, timers } }: { card: Card }) => (
  <div className="conditions">
    {prompts.map((action) => (
      <button key={action.label} className="prompt-button" onClick={() => runAction(action)}>
        {action.label}
      </button>
    ))}
    <Badges badges={badges} />
    {timers.map((timer) => (
      <Condition key={timer.id} timer={timer} />
    ))}
  </div>
)

/** The party's casters have large cards, and everyone else a compact one. */
export const isLarge = ({ caster, npc }: Card): boolean => caster && !npc

export function CharacterCard({ card, acting }: { card: Card; acting: boolean }) {
  const { name, summary } = card
  const states = [isLarge(card) ? 'large' : 'compact', card.down && 'down', card.npc && 'npc', acting && 'acting']
  return (
    <section className={`card ${states.filter(Boolean).join(' ')}`} aria-label={name} {...accent(card.hue)}>
      <div className="card-head">
        {acting && <TurnMark />}
        <h2 className="clipped" title={name}>
          {name}
        </h2>
        {card.hidden && <EyeOff className="soft" role="img" aria-label="hidden from the players" />}
        {card.npc && <Conditions card={card} />}
        <small className="card-summary clipped" title={summary}>
          {summary}
        </small>
        <Menu label="Actions" className="quiet card-menu" groups={groupsOf(card.menu)}>
          <Ellipsis />
        </Menu>
      </div>
      <Steppers who={card.id} meters={card.meters} />
      <Spells card={card} />
      {/* Last, so that what a cast brings on moves no spell from under the pointer. */}
      {!card.npc && <Conditions card={card} />}
    </section>
  )
}
