import type { AppView } from '../../shared/ipc/display'
import { listOf } from '../../shared/text'
import type { BoardView } from '../../shared/views'
import { showNotice } from './feedback'

/** What was changed and not saved, by the thing that it changes. */
export type Drafts = Map<string, { name: string; changes: object }>

const byCampaign = new Map<string, Drafts>()

export function draftsOf({ path }: BoardView): Drafts {
  const drafts = byCampaign.get(path) ?? new Map()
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
  } else if (drafts.size > 0) {
    const names = listOf([...drafts.values()].map(({ name }) => name))
    showNotice(`Your changes to ${names} are not saved. Open ${left.name} again before you quit to save them.`)
  }
}
