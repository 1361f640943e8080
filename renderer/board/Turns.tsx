import type { TurnView } from '../../shared/views'
import { runAction } from '../app/intents'
import { itemsOf, Menu } from '../ui/Menu'
import { Order } from '../ui/Order'

const Buttons = ({ actions }: Pick<TurnView, 'actions'>) =>
  actions.map((action) => (
    <button key={action.label} className="small" onClick={() => runAction(action)}>
      {action.label}
    </button>
  ))

export const TurnsWithButtons = ({ turns }: { turns: TurnView[] }) => (
  <Order turns={turns}>{({ actions }) => <Buttons actions={actions} />}</Order>
)

/** So that a whole table fits on one line, each place is itself the button for its menu. */
export const TurnsWithMenus = ({ turns }: { turns: TurnView[] }) => (
  <Order turns={turns}>
    {({ text, actions }) =>
      actions.length > 0 && (
        <Menu label={`Turn of ${text}`} className="turn-menu" groups={[{ items: itemsOf(actions) }]} />
      )
    }
  </Order>
)
