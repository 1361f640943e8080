import { useId, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react'
import type { Action } from '../../shared/commands'
import type { GroupedAction } from '../../shared/views'
import { runAction } from '../app/intents'
import './menu.css'

export interface MenuItem {
  label: string
  run(): void
}

export interface MenuGroup {
  heading?: string
  items: MenuItem[]
}

export const itemsOf = (actions: Action[]): MenuItem[] =>
  actions.map((action) => ({ label: action.label, run: () => runAction(action) }))

export const groupsOf = (actions: GroupedAction[]): MenuGroup[] =>
  [...new Set(actions.map(({ group }) => group))].map((heading) => ({
    heading,
    items: itemsOf(actions.filter(({ group }) => group === heading)),
  }))

/** A menu with more items than this sets its groups side by side. */
const LONGEST_COLUMN = 11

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
  groups: MenuGroup[]
  className?: string
  children?: ReactNode
}

export function Menu({ label, groups, className, children }: Props) {
  const id = useId()
  const popover = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  const filled = groups.filter(({ items }) => items.length > 0)
  const isWide = filled.length > 1 && filled.flatMap(({ items }) => items).length > LONGEST_COLUMN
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
        className={isWide ? 'menu wide' : 'menu'}
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && (
          <div role="menu" aria-label={label} tabIndex={-1} ref={focusFirst} onKeyDown={moveFocus} onBlur={closeIfLeft}>
            {filled.map(({ heading, items }, group) => (
              <div key={group} role="group" aria-label={heading}>
                {heading && (
                  <p className="caption" aria-hidden>
                    {heading}
                  </p>
                )}
                {items.map((item, index) => (
                  <button
                    key={index}
                    role="menuitem"
                    onClick={() => {
                      popover.current?.hidePopover()
                      item.run()
                    }}
                  >
                    {item.label}
                  </button>
                ))}
              </div>
            ))}
          </div>
        )}
      </div>
    </>
  )
}
