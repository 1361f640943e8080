import type { AppView } from '../../shared/ipc/display'
import { listOf } from '../../shared/text'
import type { BoardView } from '../../shared/views'
import { call } from './bridge'
import { showNotice } from './feedback'

interface Draft {
  name: string
  changes: object
}

const byCampaign = new Map<string, Drafts>()

/** So that the main process can ask before it quits. */
function reportUnsaved(): void {
  const names = [...byCampaign.values()].flatMap((drafts) => drafts.names)
  void call('app:unsaved', [...new Set(names)])
}

/** What was changed and not saved, by the thing that it changes. */
export class Drafts {
  private readonly byId = new Map<string, Draft>()

  get names(): string[] {
    return [...this.byId.values()].map(({ name }) => name)
  }

  get(id: string): Draft | undefined {
    return this.byId.get(id)
  }

  set(id: string, draft: Draft): void {
    this.byId.set(id, draft)
    reportUnsaved()
  }

  delete(id: string): void {
    if (this.byId.delete(id)) reportUnsaved()
  }
}

export function draftsOf({ path }: BoardView): Drafts {
  const drafts = byCampaign.get(path) ?? new Drafts()
  byCampaign.set(path, drafts)
  return drafts
}

/** Unsaved work stays with its campaign, and the GM is told so. */
export function leaveDrafts(left: BoardView, { board, recent }: AppView): void {
  const drafts = draftsOf(left)
  const wasRenamed = board && !recent.some(({ path }) => path === left.path)
  if (wasRenamed) {
    byCampaign.delete(left.path)
    byCampaign.set(board.path, drafts)
  } else if (drafts.names.length > 0) {
    const names = listOf(drafts.names)
    showNotice(`Your changes to ${names} are not saved. Open ${left.name} again before you quit to save them.`)
  }
}
