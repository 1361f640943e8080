import { X } from 'lucide-react'
import {
  useId,
  useLayoutEffect,
  useRef,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { focusCommandBar } from '../dock/command-bar'
import { closeDialog } from '../app/state'
import { accent } from './accent'
import './dialog.css'

interface Props {
  title: string
  subtitle?: string
  width?: 'narrow' | 'wide'
  hue?: number
  footer?: ReactNode
  onSubmit?(): void
  /** What Escape and the Close button do. */
  onLeave?(): void
  children: ReactNode
}

export function Dialog({ title, subtitle, width, hue, footer, onSubmit, onLeave = closeDialog, children }: Props) {
  const id = useId()
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    const first = [
      '[data-first]',
      '[data-opens] :is(input, select)',
      '.dialog-body :is(input, select, textarea)',
      '.primary:enabled',
      '.dialog-body',
    ]
    first
      .map((selector) => dialog?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus()
    return () => {
      dialog?.close()
      // Closing gives the focus back without the caret, and typing would then go nowhere.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
      focusCommandBar()
    }
  }, [])
  const submit = (event: FormEvent) => {
    event.preventDefault()
    onSubmit?.()
  }
  const leave = (event: SyntheticEvent) => {
    event.preventDefault()
    event.stopPropagation()
    onLeave()
  }
  // The browser lets a dialog refuse only one Escape in a row, so the key is taken before it gets that far.
  const leaveOnEscape = (event: KeyboardEvent) => event.key === 'Escape' && leave(event)
  return (
    <dialog
      ref={ref}
      onKeyDown={leaveOnEscape}
      className={width}
      aria-labelledby={id}
      onCancel={leave}
      {...accent(hue)}
    >
      <form onSubmit={submit} noValidate>
        <div className="dialog-head">
          <div className="grow">
            <h2 id={id}>{title}</h2>
            {subtitle && <small>{subtitle}</small>}
          </div>
          <button type="button" className="quiet icon" aria-label="Close" onClick={onLeave}>
            <X />
          </button>
        </div>
        <div className="dialog-body stack" tabIndex={0}>
          {children}
        </div>
        {footer && <div className="dialog-foot row">{footer}</div>}
      </form>
    </dialog>
  )
}

export const CancelButton = ({ onLeave = closeDialog }: Pick<Props, 'onLeave'>) => (
  <button type="button" onClick={onLeave}>
    Cancel
  </button>
)
