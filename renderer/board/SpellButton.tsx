import { useId, type KeyboardEvent } from 'react'
import type { SpellRow } from '../../shared/views'
import { runIntent, sendCommand } from '../app/intents'

export function SpellButton({ who, spell }: { who: string; spell: SpellRow }) {
  const id = useId()
  const { name, measure, difficulty, base, remaining, limit, chance, refusal } = spell
  const showDetail = () => void runIntent({ show: 'spell', who, spell: spell.id })
  const onKeyDown = (event: KeyboardEvent) => event.key === 'F2' && showDetail()
  return (
    <div className={`spell ${refusal ? 'refused' : ''}`}>
      <button
        title={[name, refusal, spell.hint, spell.remainingHint].filter(Boolean).join('\n')}
        onClick={() => void sendCommand({ verb: 'cast', args: { who, spell: spell.id } })}
        onContextMenu={showDetail}
        onKeyDown={onKeyDown}
      >
        <span id={id} className="spell-name clipped">
          {name}
        </span>{' '}
        <span className={`difficulty ${difficulty === base ? '' : 'raised'}`}>
          <span className="unseen">{measure}</span> <b>{difficulty}</b>{' '}
          {difficulty !== base && <small>base {base}</small>}
        </span>{' '}
        <span className={`remaining ${spell.worn ? 'worn' : ''}`}>
          {remaining} {limit && <small>{limit}</small>}
        </span>{' '}
        <span className="chance">{chance}</span>
      </button>
      <button
        className="quiet small icon info"
        aria-label="Details"
        aria-describedby={id}
        title="Details and options (F2)"
        tabIndex={-1}
        onClick={showDetail}
      />
    </div>
  )
}
