import { useId, type KeyboardEvent } from 'react'
import type { SpellRow } from '../../shared/views'
import { runIntent, sendCommand } from '../app/intents'
import { RowCells } from '../ui/SpellCells'

/** The whole of it, for a screen reader, whatever the card says once for all its spells. */
function spoken({ measure, difficulty, base, remaining, limit, chance, barred }: SpellRow): string {
  const left = [remaining, limit].filter(Boolean).join(' ')
  const number = measure && `${measure} ${difficulty}${difficulty === base ? '' : ` base ${base}`}`
  return [number, left, barred !== left && barred, chance].filter(Boolean).join(' ')
}

export function SpellButton({ who, spell }: { who: string; spell: SpellRow }) {
  const id = useId()
  const { name, refusal, facts, text } = spell
  const showDetail = () => void runIntent({ show: 'spell', who, spell: spell.id })
  const onKeyDown = (event: KeyboardEvent) => event.key === 'F2' && showDetail()
  return (
    <div className={`spell ${refusal ? 'refused' : ''}`}>
      <button
        className="cast"
        title={[name, refusal, facts.join(' · '), spell.hint, spell.remainingHint].filter(Boolean).join('\n')}
        onClick={() => void sendCommand({ verb: 'cast', args: { who, spell: spell.id } })}
        onContextMenu={showDetail}
        onKeyDown={onKeyDown}
      >
        <span className="unseen">
          {name} {spoken(spell)}
        </span>
      </button>
      <span className="spell-title">
        <span id={id} className="spell-name clipped">
          {name}
        </span>{' '}
        {facts.map((fact, index) => (
          <span key={index} className="spell-fact">
            {fact}{' '}
          </span>
        ))}
      </span>
      <RowCells spell={spell} />
      <button
        className="quiet info"
        aria-label="Details"
        aria-describedby={id}
        title="Details and options (F2)"
        tabIndex={-1}
        onClick={showDetail}
      />
      <span className="spell-does">
        <span className="spell-facts">{facts.join(' · ')}</span> {text}
      </span>
    </div>
  )
}
