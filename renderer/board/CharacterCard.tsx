import { Ellipsis, EyeOff } from 'lucide-react'
import { useState } from 'react'
import { folded, type Card } from '../../shared/views'
import { runAction } from '../app/intents'
import { accent } from '../ui/accent'
import { itemsOf, Menu } from '../ui/Menu'
import { Badges, Meters } from '../ui/Meters'
import { SpellButton } from './SpellButton'
import { CardTimer } from './Timers'
import './card.css'

function Spells({ card, rows }: { card: Card; rows: number }) {
  const [unfolded, setUnfolded] = useState(false)
  const long = card.spells.length > rows
  const shown = unfolded ? card.spells : folded(card.spells, rows)
  const hidden = card.spells.slice(shown.length)
  const worn = hidden.filter((spell) => spell.worn).length
  return (
    <div className="spells">
      <div className="spell-heads" aria-hidden>
        <span>{shown[0]?.measure}</span>
        <span>casts</span>
        <span>odds</span>
      </div>
      {shown.map((spell) => (
        <SpellButton key={spell.id} who={card.id} spell={spell} />
      ))}
      {long && (
        <button className="quiet small fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show fewer' : `${hidden.length} more spells`}
          {worn > 0 && `, ${worn} of them used`}
        </button>
      )}
    </div>
  )
}

export function CharacterCard({ card, rows }: { card: Card; rows: number }) {
  const { name, summary, badges, timers, prompts } = card
  return (
    <section
      className={`card ${card.down ? 'down' : ''} ${card.npc ? 'npc' : ''}`}
      aria-label={name}
      {...accent(card.hue)}
    >
      <div className="card-head">
        <h2 className="clipped" title={name}>
          {name}
        </h2>
        {card.npc && <span className="badge">NPC </span>}
        {card.hidden && <EyeOff role="img" aria-label="hidden from the players" />}
        <small className="clipped grow" title={summary}>
          {summary}
        </small>
        <Menu label="Actions" className="quiet small icon" groups={[itemsOf(card.menu)]}>
          <Ellipsis />
        </Menu>
      </div>
      <Meters meters={card.meters} />
      {card.spells.length > 0 && <Spells card={card} rows={rows} />}
      {/* Last, so that what a cast brings on moves no spell from under the pointer. */}
      {badges.length + timers.length + prompts.length > 0 && (
        <div className="conditions">
          {prompts.map((action) => (
            <button key={action.label} className="small" onClick={() => runAction(action)}>
              {action.label}
            </button>
          ))}
          <Badges badges={badges} />
          {timers.map((timer) => (
            <CardTimer key={timer.id} timer={timer} />
          ))}
        </div>
      )}
    </section>
  )
}
