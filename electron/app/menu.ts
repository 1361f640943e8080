import { Menu } from 'electron'
import { fail, messageOf } from '../../shared/result'
import { systemFor } from '../../shared/systems'
import { isSystemDialogOpen } from './dialogs'
import { doCampaign } from './handlers/campaigns'
import type { HandlerContext } from './handlers/context'
import { menuTemplate, type MenuActions } from './menu-template'

export function installMenu(context: HandlerContext): void {
  const actions: MenuActions = {
    show: (intent) => context.tell('intent', intent),
    async doCampaign(what) {
      const result = await doCampaign(context, what).catch((error: unknown) => fail(messageOf(error)))
      const text = result.ok ? result.value : result.error
      if (text) context.tell('intent', { show: 'message', text, failed: !result.ok })
    },
    editSystemText: (way) => Menu.sendActionToFirstResponder(`${way}:`),
    isSystemDialogOpen,
  }
  const template = menuTemplate(systemFor(process.platform), actions, import.meta.env.DEV)
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
