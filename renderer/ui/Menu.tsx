import { useId, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react'
import type { Action } from '../../shared/commands'
import { runAction } from '../app/intents'
import './menu.css'

export interface MenuItem {
  label: string
  run(): void
}

export const itemsOf = (actions: Action[]): MenuItem[] =>
  actions.map((action) => ({ label: action.label, run: () => runAction(action) }))

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  // It closes the menu, and must not also cancel a question.
  if (event.key === 'Escape') return event.stopPropagation()
  const items = [...event.currentTarget.querySelectorAll('button')]
  const at = items.findIndex((item) => item === document.activeElement)
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  items.at(to)?.focus()
}

const focusFirst = (menu: HTMLElement | null) => menu?.querySelector('button')?.focus()

interface Props {
  label: string
  /** Each inner list is a group, with a rule between. */
  groups: MenuItem[][]
  className?: string
  children: ReactNode
}

export function Menu({ label, groups, className, children }: Props) {
  const id = useId()
  const popover = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  function closeIfLeft({ currentTarget, relatedTarget }: FocusEvent) {
    // Later, because closing is itself one of the things that move the focus.
    if (relatedTarget && !currentTarget.contains(relatedTarget)) setTimeout(() => popover.current?.hidePopover())
  }
  return (
    <>
      <button className={className} popoverTarget={id} aria-haspopup="menu" aria-label={label} title={label}>
        {children}
      </button>
      <div
        id={id}
        ref={popover}
        popover="auto"
        className="menu"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && (
          <div role="menu" aria-label={label} tabIndex={-1} ref={focusFirst} onKeyDown={moveFocus} onBlur={closeIfLeft}>
            {groups.flatMap((items, group) =>
              items.map((item, index) => (
                <button
                  key={`${group} ${index}`}
                  role="menuitem"
                  className={index === 0 ? 'first' : undefined}
                  onClick={() => {
                    popover.current?.hidePopover()
                    item.run()
                  }}
                >
                  {item.label}
                </button>
              )),
            )}
          </div>
        )}
      </div>
    </>
  )
}
