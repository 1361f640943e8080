import { useVirtualizer } from '@tanstack/react-virtual'
import { useCallback, useEffect, useId, useRef, useSyncExternalStore, type KeyboardEvent, type ReactNode } from 'react'
import './virtual-list.css'

interface Props {
  label: string
  count: number
  /** In pixels at the usual size of type, with which it grows. */
  rowHeight: number
  /** The place of the chosen row, or -1. */
  chosen: number
  onChoose(index: number): void
  onRange?(first: number, last: number): void
  /** When this changes, the list is another list, and starts from the top. */
  identity: string
  children(index: number): ReactNode
}

const USUAL_TYPE = 16

const typeScale = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TYPE

function onResize(listener: () => void) {
  window.addEventListener('resize', listener)
  return () => window.removeEventListener('resize', listener)
}

/** A list of any length that draws only the rows in sight. */
export function VirtualList({ label, count, rowHeight, chosen, onChoose, onRange, identity, children }: Props) {
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const height = Math.round(rowHeight * useSyncExternalStore(onResize, typeScale))
  const estimateSize = useCallback(() => height, [height])
  const list = useVirtualizer({ count, estimateSize, getScrollElement: () => scroller.current, overscan: 4 })
  const rows = list.getVirtualItems()
  const [first, last] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0]
  useEffect(() => list.measure(), [list, height])
  useEffect(() => onRange?.(first, last), [onRange, first, last])
  useEffect(() => void scroller.current?.scrollTo(0, 0), [identity])

  function move(event: KeyboardEvent) {
    const to = {
      ArrowDown: chosen + 1,
      ArrowUp: chosen - 1,
      PageDown: chosen + 10,
      PageUp: chosen - 10,
      Home: 0,
      End: count,
    }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const index = Math.max(0, Math.min(count - 1, to))
    onChoose(index)
    list.scrollToIndex(index)
  }

  const active = chosen >= first && chosen <= last && count > 0 ? `${id}-${chosen}` : undefined
  return (
    <div
      ref={scroller}
      className="virtual-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={active}
      tabIndex={0}
      onKeyDown={move}
    >
      <div style={{ height: list.getTotalSize() }}>
        {rows.map(({ index, start }) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ top: start, height }}
            onClick={() => onChoose(index)}
          >
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  )
}
