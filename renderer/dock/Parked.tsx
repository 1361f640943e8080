import { CirclePause } from 'lucide-react'
import { action } from '../../shared/commands'
import type { Option } from '../../shared/fields'
import { runAction } from '../app/intents'
import { itemsOf, Menu } from '../ui/Menu'

/** The questions put off until later. Several are listed in full, so that they can be told apart. */
export function Parked({ parked }: { parked: Option[] }) {
  const resuming = parked.map(({ id, label }) => action(label, 'resume', { which: Number(id) }))
  const [first, second] = resuming
  if (!first) return null
  if (!second)
    return (
      <button className="small parked" title={first.label} onClick={() => runAction(first)}>
        <CirclePause /> <span className="clipped">Resume: {first.label}</span>
      </button>
    )
  const label = `Resume one of ${parked.length} questions`
  return (
    <Menu label={label} className="small parked" groups={[{ items: itemsOf(resuming) }]}>
      <CirclePause /> {label}
    </Menu>
  )
}
