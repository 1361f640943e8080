import { nativeTheme } from 'electron'
import type { Handlers } from '../../../shared/ipc/channel'
import type { displayChannels } from '../../../shared/ipc/display'
import { monitors } from '../windows/players-window'
import type { Workspace } from '../workspace'

export const displayHandlers = (workspace: Workspace): Handlers<typeof displayChannels> => ({
  'app:view': () => workspace.currentView(),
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
