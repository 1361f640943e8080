import './clock.css'

const LONGEST_INLINE_DATE = 'Day 999'.length

/** A long date is set small, on two lines if need be. */
export function Clock({ clock }: { clock: string }) {
  const [, date = '', time = clock, seconds] = /^(.*), (\d+:\d+)(:\d+)?$/s.exec(clock) ?? []
  return (
    <p className={`clock ${date.length > LONGEST_INLINE_DATE ? 'long' : ''}`} role="status" aria-label="Game clock">
      <span className="date">{date}, </span>
      <span>
        {time}
        {seconds && <span className="seconds">{seconds}</span>}
      </span>
    </p>
  )
}
