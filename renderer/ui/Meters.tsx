import type { CSSProperties } from 'react'
import type { Badge, Meter } from '../../shared/views'
import { filled } from './accent'
import './meters.css'

const MOST_PIPS = 12

function strain({ value, max, rising }: Meter): string | undefined {
  if (rising) return value > rising.from ? 'strained' : undefined
  return value <= max / 4 && max > 0 ? 'strained' : undefined
}

export const Meters = ({ meters }: { meters: Meter[] }) =>
  meters.length > 0 && (
    <div className="meters">
      {meters.map((meter, place) => (
        <div
          key={meter.label}
          role="meter"
          className={strain(meter)}
          aria-label={meter.label}
          aria-valuenow={meter.value}
          aria-valuemin={0}
          aria-valuemax={meter.max}
          title={`${meter.label} ${meter.value} of ${meter.max}`}
          style={
            {
              ...filled(meter.value / meter.max),
              '--pips': meter.max <= MOST_PIPS ? meter.max || 1 : 1,
            } as CSSProperties
          }
        >
          <span>{meter.label}</span> <b>{meter.value}</b>
          {(meters.length <= 3 || (place === 0 && meter.value < meter.max)) && <span>/{meter.max}</span>}
          {meter.note && <span className="meter-note">{meter.note}</span>}
        </div>
      ))}
    </div>
  )

export const Badges = ({ badges }: { badges: Badge[] }) =>
  badges.map(({ text, tone }) => (
    <span key={text} className={`badge ${tone}`}>
      {text}{' '}
    </span>
  ))
