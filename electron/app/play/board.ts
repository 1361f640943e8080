import type { Entry } from '../../../shared/log'
import type { BoardView, PlayersView, QuestionView } from '../../../shared/views'
import { tableView } from '../../views/cards'
import { isPublicRoll, playersView } from '../../views/players'
import { wordEntry } from '../../views/wording'
import { campaignName } from '../../store/campaign-file'
import type { Log } from '../../store/log'
import { canStepBack } from './conversation'
import type { OpenCampaign, Open } from '../open-campaign'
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

export function boardView(current: OpenCampaign): BoardView {
  const { log, history } = current.campaign
  const entries = latest(log, RECENT_ENTRIES, ({ undone }) => !undone)
  const recent = entries.map(wordEntry)
  return {
    ...tableView(current.world),
    name: campaignName(current.file.path),
    path: current.file.path,
    recent: Object.fromEntries(recent.map((entry) => [entry.n, entry])),
    result: current.latest ? (recent[0] ?? null) : null,
    ended: current.latest && entries[0] ? endedIn(entries[0]) : [],
    stepped: current.stepped,
    offers: current.offers,
    question: current.open && questionView(current.open),
    parked: current.parked.map(({ question }, index) => ({ id: String(index + 1), label: question.prompt })),
    undo: history.undo.at(-1)?.title ?? null,
    redo: history.redo.at(-1)?.title ?? null,
    trouble: current.trouble,
    revision: current.revision,
  }
}

export const playersBoard = (current: OpenCampaign): PlayersView =>
  playersView(current.world, latest(current.campaign.log, 1, (entry) => isPublicRoll(current.world, entry))[0])
