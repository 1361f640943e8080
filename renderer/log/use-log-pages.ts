import { useCallback, useEffect, useState } from 'react'
import type { LogFilter, LogRow } from '../../shared/ipc/log'
import { call } from '../app/bridge'
import { useBoard } from '../app/state'

/** Entries are fetched in steps of this many, with a step to spare on each side of those in sight. */
const STEP = 20

interface Stretch {
  total: number
  from: number
  entries: LogRow[]
  /** The filter that it was found by. */
  key: string
}

/** The stretch of the filtered log that is in sight. The rest stays in the main process. */
export function useLogPages(filter: LogFilter) {
  const { revision } = useBoard()
  const key = JSON.stringify(filter)
  const [range, setRange] = useState({ from: 0, count: 2 * STEP })
  const [middleRow, setMiddleRow] = useState(0)
  const [held, setHeld] = useState<Stretch>()

  useEffect(() => {
    let wanted = true
    void call('log:page', { filter: JSON.parse(key), ...range }).then(
      (page) => wanted && setHeld({ ...page, from: range.from, key }),
    )
    return () => void (wanted = false)
  }, [key, range, revision])

  const onRange = useCallback((first: number, last: number) => {
    const from = Math.max(0, Math.floor(first / STEP) - 1) * STEP
    const count = Math.max(2, Math.ceil(last / STEP) + 1) * STEP - from
    setMiddleRow(Math.floor((first + last) / 2))
    setRange((old) => (old.from === from && old.count === count ? old : { from, count }))
  }, [])

  return {
    searching: held?.key !== key,
    middleRow,
    total: held?.total,
    entryAt: (index: number) => held?.entries[index - held.from],
    onRange,
    identity: key,
  }
}
