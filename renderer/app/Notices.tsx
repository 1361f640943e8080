import { useSignal } from './signal'
import { notices } from './state'

export function Notices() {
  const { message, progress } = useSignal(notices)
  return (
    <div className="notices" aria-live="polite">
      {progress && (
        <label className="notice">
          {progress.label} <progress value={progress.fraction} />
        </label>
      )}
      {message && <p className="notice">{message}</p>}
    </div>
  )
}
