import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import type { Handlers } from '../../../shared/ipc/channel'
import type { displayChannels } from '../../../shared/ipc/display'
import type { HandlerContext } from './context'
import { guardUnsavedWork } from '../unsaved-work'
import { BUILT } from '../windows/pages'
import { monitors } from '../windows/players-window'

export const displayHandlers = ({ workspace, window }: HandlerContext): Handlers<typeof displayChannels> => ({
  // It waits its turn, so that a page is not shown the start screen while a campaign is opening.
  'app:view': () => workspace.change(() => {}),
  'app:theme': (theme) =>
    workspace.change(() => {
      nativeTheme.themeSource = theme
      workspace.preferences.set({ theme })
    }),
  'app:unsaved': guardUnsavedWork(window),
  'app:about': () => ({
    version: app.getVersion(),
    electron: process.versions.electron,
    // A package keeps them outside its archive, where anyone can read them.
    notices: readFileSync(join(app.isPackaged ? process.resourcesPath : BUILT, 'THIRD-PARTY-NOTICES.txt'), 'utf8'),
  }),
  'players:monitors': monitors,
  'players:setup': (changes) =>
    workspace.change(() =>
      workspace.preferences.set({ players: { ...workspace.preferences.values.players, ...changes } }),
    ),
})
