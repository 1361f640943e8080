import { EyeOff, Star } from 'lucide-react'
import type { Billing } from '../../shared/log'
import { call } from '../app/bridge'
import { showOutcome } from '../app/feedback'

const BUTTONS = [
  { id: 'starred', label: 'Star', hint: 'The recap always tells of it', Icon: Star },
  { id: 'dropped', label: 'Drop', hint: 'The recap leaves it out', Icon: EyeOff },
] as const

interface Props {
  n: number
  billing?: Billing
  /** In a list, what the entry says. The buttons are then small, and named for it. */
  of?: string
}

export const BillingButtons = ({ n, billing, of }: Props) =>
  BUTTONS.map(({ id, label, hint, Icon }) => (
    <button
      key={id}
      type="button"
      className={of ? 'small icon' : undefined}
      title={hint}
      aria-label={of && `${label}: ${of}`}
      aria-pressed={billing === id}
      onClick={() => void call('log:edit', { n, billing: billing === id ? null : id }).then(showOutcome)}
    >
      <Icon /> {!of && label}
    </button>
  ))
