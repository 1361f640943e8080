import type { Entry } from '../../../shared/log'
import type { BoardView, PlayersView, QuestionView } from '../../../shared/views'
import { tableView } from '../../rules/core/cards'
import { isPublicRoll, playersView } from '../../rules/core/players-view'
import { wordEntry } from '../../rules/core/wording'
import { campaignName } from '../../store/campaign-file'
import type { Log } from '../../store/log'
import { canStepBack } from './conversation'
import type { Desk, Open } from './desk'
import { headlineOf, linesSoFar } from './previews'

const RECENT_ENTRIES = 10

function latest(log: Log, count: number, wanted: (entry: Entry) => boolean): Entry[] {
  const entries: Entry[] = []
  for (const entry of log.newestFirst()) if (wanted(entry) && entries.push(entry) === count) break
  return entries
}

function endedIn({ kind, until, events }: Entry): string[] {
  if (kind !== 'time' && until === undefined) return []
  return events.flatMap((event) =>
    event.type === 'effect' && event.change === 'end' ? [event.who ? `${event.name} (${event.who})` : event.name] : [],
  )
}

const questionView = ({ id, question, progress, conversation }: Open): QuestionView => ({
  ...question,
  id,
  title: headlineOf(progress),
  canStepBack: canStepBack(conversation),
  soFar: linesSoFar(progress, ['roll', 'mishap']).slice(-2),
})

export function boardView(desk: Desk): BoardView {
  const { log, history } = desk.campaign
  const entries = latest(log, RECENT_ENTRIES, ({ undone }) => !undone)
  const recent = entries.map(wordEntry)
  return {
    ...tableView(desk.world),
    name: campaignName(desk.file.path),
    path: desk.file.path,
    recent: Object.fromEntries(recent.map((entry) => [entry.n, entry])),
    result: desk.latest ? (recent[0] ?? null) : null,
    ended: desk.latest && entries[0] ? endedIn(entries[0]) : [],
    stepped: desk.stepped,
    offers: desk.offers,
    question: desk.open && questionView(desk.open),
    parked: desk.parked.map(({ question }, index) => ({ id: String(index + 1), label: question.prompt })),
    undo: history.undo.at(-1)?.title ?? null,
    redo: history.redo.at(-1)?.title ?? null,
    trouble: desk.trouble,
    revision: desk.revision,
  }
}

export const playersBoard = (desk: Desk): PlayersView =>
  playersView(desk.world, latest(desk.campaign.log, 1, (entry) => isPublicRoll(desk.world, entry))[0])
