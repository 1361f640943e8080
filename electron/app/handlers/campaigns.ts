import { extname, join } from 'node:path'
import { shell as desktop } from 'electron'
import { campaignChannels } from '../../../shared/ipc/campaigns'
import type { Handlers } from '../../../shared/ipc/channel'
import type { RequestFor } from '../../../shared/ipc/contract'
import { ok, type Result } from '../../../shared/result'
import { SAMPLE_EVENING } from '../../rules'
import { newCampaign } from '../../store/campaign'
import { campaignName, EXTENSION } from '../../store/campaign-file'
import { copyOfCurrent, createAt, freePath, renameCampaign, saveCopy } from '../campaigns'
import { askWhatToOpen, askWhereToSave } from '../dialogs'
import { replay } from '../play/respond'
import { liveSetting } from '../play/setting'
import { describeBackup, reload, restoreBackup, restoreLatest, settleRollback } from '../recovery'
import type { HandlerContext } from './context'

const KIND = { label: 'Spellwarden campaign', extension: EXTENSION }

/** Dialogs open outside the queue, so that the board stays live behind them. */
export async function doCampaign(
  context: HandlerContext,
  what: RequestFor<'campaign:do'>,
): Promise<Result<string | null>> {
  const { workspace } = context
  const { rules } = workspace
  async function atNewPath(name: string, task: (path: string) => Promise<Result<string | null>>) {
    const path = await askWhereToSave(context, name, KIND)
    if (!path) return ok(null)
    const withExtension = extname(path) === `.${EXTENSION}` ? path : `${path}.${EXTENSION}`
    return workspace.change(() => task(withExtension))
  }
  const copyName = () => `${campaignName(workspace.requireCurrent().file.path)} copy`

  switch (what) {
    case 'new':
      return atNewPath('New campaign', (path) => createAt(workspace, path, { campaign: newCampaign(rules.newState()) }))
    case 'open': {
      const [path] = await askWhatToOpen(context, KIND.label, [EXTENSION])
      return path ? workspace.change(() => workspace.open(path)) : ok(null)
    }
    case 'sample':
      return workspace.change(() => {
        // Only the start screen offers it, so with a campaign open this is the same click again.
        if (workspace.current) return ok(null)
        const path = freePath(join(workspace.folder, 'campaigns'), 'Sample campaign')
        return createAt(workspace, path, { campaign: replay(liveSetting(rules), SAMPLE_EVENING) })
      })
    case 'saveCopy':
      return atNewPath(copyName(), async (path) => {
        const saved = await saveCopy(workspace, path)
        return saved.ok ? ok(`A copy is saved as ${path}`) : saved
      })
    case 'moveToCopy':
      return atNewPath(copyName(), (path) => createAt(workspace, path, copyOfCurrent(workspace)))
    case 'reload':
      return workspace.change(() => reload(workspace))
    case 'restoreLatest':
      return workspace.change(() => restoreLatest(workspace))
    case 'restoreNewer':
      return workspace.change(() => settleRollback(workspace, 'newer'))
    case 'keepOlder':
      return workspace.change(() => settleRollback(workspace, 'older'))
    case 'close':
      await workspace.change(() => workspace.close())
      workspace.preferences.set({ last: '' })
      return ok(null)
    case 'showFile':
      desktop.showItemInFolder(workspace.requireCurrent().file.path)
      return ok(null)
  }
}

export function campaignHandlers(context: HandlerContext): Handlers<typeof campaignChannels> {
  const { workspace } = context
  return {
    'campaign:do': (what) => doCampaign(context, what),
    'campaign:open': (path) => workspace.change(() => workspace.open(path)),
    'campaign:dropRecent': (path) => workspace.change(() => workspace.dropFromRecent(path)),
    'campaign:rename': (name) => workspace.change(() => renameCampaign(workspace, name)),
    'backup:list': async () => {
      await workspace.settled()
      const backups = workspace.requireCurrent().file.backups.list()
      return backups.map(({ name, time, occasion }) => ({ name, occasion, date: new Date(time).toISOString() }))
    },
    'backup:describe': (name) => describeBackup(workspace, name),
    'backup:restore': (name) => workspace.change(() => restoreBackup(workspace, name)),
  }
}
