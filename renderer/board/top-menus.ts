import { action, formAction, titledFormAction } from '../../shared/commands'
import type { BoardView } from '../../shared/views'
import { itemsOf, type MenuGroup } from '../ui/Menu'

const USUAL_DICE = ['d20', 'd6', '2d6', 'd100']

export const TIME_MENU: MenuGroup[] = [
  {
    heading: 'Move the clock',
    items: itemsOf([
      action('Wait until dawn', 'wait', { until: 'dawn' }),
      action('Wait until dusk', 'wait', { until: 'dusk' }),
      formAction('Wait, or wait until…', 'wait'),
      formAction('Travel or downtime…', 'downtime', { time: '7d' }),
      action('End the scene', 'scene'),
    ]),
  },
  {
    heading: 'Keep track',
    items: itemsOf([
      formAction('Start a timer…', 'timer'),
      formAction('Start a repeating timer…', 'timer', { every: '20m' }),
      formAction('Set the calendar…', 'calendar'),
    ]),
  },
]

export const ROLL_MENU: MenuGroup[] = [
  { items: itemsOf(USUAL_DICE.map((dice) => action(`Roll ${dice}`, 'roll', { dice }))) },
  {
    items: itemsOf([formAction('Other dice or a table…', 'roll'), formAction('In secret…', 'roll', { secret: true })]),
  },
]

export const restMenu = ({ rests }: BoardView): MenuGroup[] => [
  {
    items: itemsOf([formAction('Keep watches…', 'watches'), formAction('Sleep for a while…', 'sleep', { time: '4h' })]),
  },
  { items: itemsOf(rests) },
]

export const partyMenu = ({ menu }: BoardView): MenuGroup[] => [
  {
    heading: 'One or several',
    items: itemsOf([
      formAction('Deal damage…', 'hurt'),
      formAction('Heal…', 'heal'),
      titledFormAction('Add a condition', 'timer'),
    ]),
  },
  { items: itemsOf(menu) },
  {
    items: itemsOf([
      titledFormAction('Add to the party', 'add'),
      titledFormAction('Add foes', 'add', { values: { npc: true } }),
    ]),
  },
]

export function campaignMenu({ session }: BoardView): MenuGroup[] {
  const sessionActions = session?.open
    ? [
        action('End the session', 'session', { step: 'end' }),
        formAction('Title the session…', 'session', { step: 'title', title: session.title }),
      ]
    : [formAction('Start a session…', 'session', { step: 'start' })]
  const notes = [formAction('Write a note…', 'note'), formAction('Write a secret note…', 'secret')]
  const files = [
    action('Export…', 'export'),
    action('Import…', 'import'),
    action('Backups…', 'backups'),
    action('Campaigns…', 'campaign'),
  ]
  return [sessionActions, notes, files].map((actions) => ({ items: itemsOf(actions) }))
}
