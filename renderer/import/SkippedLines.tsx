import { useState } from 'react'
import type { ImportPreview } from '../../shared/ipc/import'

const FIRST_SHOWN = 3
const MORE_SHOWN = 500

export function SkippedLines({ skipped }: Pick<ImportPreview, 'skipped'>) {
  const [count, setCount] = useState(FIRST_SHOWN)
  if (skipped.length === 0) return null
  const hidden = skipped.length - count
  return (
    <div className="skipped" role="group" aria-label="Skipped">
      <b>{skipped.length.toLocaleString('en-US')} skipped</b>
      <div>
        {skipped.slice(0, count).map(({ where, reason }, index) => (
          <p key={index}>
            {where}: {reason}
          </p>
        ))}
      </div>
      {hidden > 0 && (
        <button type="button" className="small" onClick={() => setCount(count + MORE_SHOWN)}>
          Show {Math.min(hidden, MORE_SHOWN)} more
        </button>
      )}
    </div>
  )
}
