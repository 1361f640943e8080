import type { CSSProperties } from 'react'
import type { Badge, Meter } from '../../shared/views'
import { filled } from './accent'
import './meters.css'

const MOST_PIPS = 12

function isStrained({ value, max, rising }: Meter): boolean {
  return rising ? value > rising.from : value <= max / 4 && max > 0
}

export function Gauge({ meter }: { meter: Meter }) {
  const { label, value, max, note } = meter
  const pips = max <= MOST_PIPS ? max || 1 : 1
  return (
    <div
      role="meter"
      className={`gauge ${isStrained(meter) ? 'strained' : ''}`}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      style={{ ...filled(value / max), '--pips': pips } as CSSProperties}
    >
      <span className="gauge-label">{label}</span>{' '}
      <span className="gauge-value">
        <b>{value}</b>
        <span>/{max}</span>
      </span>
      {note && <span className="gauge-note"> {note}</span>}
    </div>
  )
}

export const Badges = ({ badges }: { badges: Badge[] }) =>
  badges.map(({ text, tone }) => (
    <span key={text} className={`badge ${tone}`}>
      {text}{' '}
    </span>
  ))
