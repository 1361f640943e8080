import { notice, progress } from './feedback'
import { useSignal } from './signal'

export function Notices() {
  const message = useSignal(notice)
  const work = useSignal(progress)
  return (
    <div className="notices" aria-live="polite">
      {work && (
        <label className="notice">
          {work.label} <progress value={work.fraction} />
        </label>
      )}
      {message && <p className="notice">{message}</p>}
    </div>
  )
}
