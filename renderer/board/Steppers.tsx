import type { Meter } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { sendCommand } from '../app/intents'
import { Gauge } from '../ui/Meters'

const STEPS = [
  { word: 'Lower', by: '-1', side: 'lower' },
  { word: 'Raise', by: '+1', side: 'raise' },
]

/** A character's meters. The left half of each lowers it by one, and the right half raises it. */
export const Steppers = ({ who, meters }: { who: string; meters: Meter[] }) =>
  meters.length > 0 && (
    <div className="meters">
      {meters.map((meter) => (
        <div key={meter.key} className="meter">
          <Gauge meter={meter} />
          {STEPS.map(({ word, by, side }) => (
            <button
              key={side}
              className={`stepper ${side}`}
              aria-label={`${word} ${meter.label}`}
              title={`${word} ${meter.label}, now ${meter.value} of ${meter.max}${meter.note ? `: ${meter.note}` : ''}`}
              disabled={side === 'lower' && meter.value <= (meter.rising?.from ?? 0)}
              {...REPEATABLE}
              onClick={() => void sendCommand({ verb: 'set', args: { who, values: { [meter.key]: by } } })}
            />
          ))}
        </div>
      ))}
    </div>
  )
