import { nativeTheme } from 'electron'
import type { Handlers } from '../../../shared/ipc/channel'
import type { displayChannels } from '../../../shared/ipc/display'
import type { HandlerContext } from './context'
import { monitors } from '../windows/players-window'

export const displayHandlers = ({ workspace, resendView }: HandlerContext): Handlers<typeof displayChannels> => ({
  'app:view': () => workspace.change(resendView),
  'app:theme': (theme) =>
    workspace.change(() => {
      nativeTheme.themeSource = theme
      workspace.preferences.set({ theme })
    }),
  'players:monitors': monitors,
  'players:setup': (changes) =>
    workspace.change(() =>
      workspace.preferences.set({ players: { ...workspace.preferences.values.players, ...changes } }),
    ),
})
