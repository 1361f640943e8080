import type { ReactNode } from 'react'
import type { TurnView } from '../../shared/views'
import { TurnMark } from './TurnMark'
import './order.css'

type Turn = Pick<TurnView, 'lead' | 'text' | 'current' | 'passed'>

export function Order<T extends Turn>({ turns, children }: { turns: T[]; children?(turn: T): ReactNode }) {
  return (
    <ol className="order" aria-label="The order" tabIndex={0}>
      {turns.map((turn, place) => (
        <li key={place} className={turn.passed ? 'passed' : undefined} aria-current={turn.current || undefined}>
          {turn.current && <TurnMark />}
          {turn.lead && <b>{turn.lead} </b>}
          <span>{turn.text} </span>
          {children?.(turn)}
        </li>
      ))}
    </ol>
  )
}
