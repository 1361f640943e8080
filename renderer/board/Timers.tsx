import { AlarmClock, Ellipsis, EyeOff } from 'lucide-react'
import type { TimerView } from '../../shared/views'
import { filled } from '../ui/accent'
import { itemsOf, Menu } from '../ui/Menu'
import './timers.css'

/** A timer on someone's card. Its menu ends it for them alone. */
export function Condition({ timer: { name, left, deadline, urgent, kind, actions } }: { timer: TimerView }) {
  const isDire = urgent || kind === 'mishap'
  return (
    <Menu
      label={[`${name}, ${left}`, deadline].filter(Boolean).join('; ')}
      className={`badge condition ${isDire ? 'danger' : 'warning'}`}
      groups={[{ items: itemsOf(actions) }]}
    >
      {urgent && <AlarmClock />}
      <span className="clipped">{name}</span> <span className="condition-left">{left} </span>
    </Menu>
  )
}

export function Timer({ timer }: { timer: TimerView }) {
  const { name, who, left, fraction, detail, deadline, urgent, kind } = timer
  const about = [who, kind !== 'mishap' && detail].filter(Boolean).join(' · ')
  return (
    <li
      className={`timer ${kind === 'mishap' ? kind : ''} ${urgent ? 'urgent' : ''} ${fraction === null ? '' : 'draining'}`}
      style={filled(fraction ?? 0)}
    >
      <div role="timer" aria-label={name} title={[name, who, detail].filter(Boolean).join('\n')}>
        <div className="timer-head">
          {urgent && <AlarmClock role="img" aria-label="nearly due" />}
          <b className="clipped">{name}</b>{' '}
          {timer.hidden && <EyeOff className="soft" role="img" aria-label="hidden from the players" />}
          <span className="timer-left">{left}</span>
        </div>{' '}
        {about && <small className="timer-about">{about}</small>}{' '}
        {deadline && <small className="deadline">{deadline}</small>}
      </div>
      <Menu label="Timer actions" className="quiet small icon" groups={[{ items: itemsOf(timer.actions) }]}>
        <Ellipsis />
      </Menu>
    </li>
  )
}
