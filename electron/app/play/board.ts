import type { Entry } from '../../../shared/log'
import type { BoardView, PlayersView, QuestionView } from '../../../shared/views'
import { canStepBack, offersIn, questionId } from '../../rules/engine/conversation'
import type { Conversation } from '../../rules/engine/threads'
import { calendarOf } from '../../rules/model/house-rules'
import type { Calendar } from '../../rules/notation/calendar'
import { campaignName } from '../../store/campaign-file'
import { tableView } from '../../views/cards'
import { playersKnowledge } from '../../views/players'
import { wordEntry, wordEvent } from '../../views/wording'
import { OpenCampaign } from '../open-campaign'

const RECENT_ENTRIES = 10

function endedIn({ kind, until, events }: Entry): string[] {
  if (kind !== 'time' && kind !== 'fight' && until === undefined) return []
  const endings = events.filter((event) => event.type === 'effect').filter(({ change }) => change === 'end')
  return endings.map(({ name, who }) => (who ? `${name} (${who})` : name))
}

function questionView(conversation: Conversation, calendar: Calendar): QuestionView | null {
  const { open } = conversation
  if (!open) return null
  const soFar = open.events.map((event) => wordEvent(event, calendar, open.who))
  return {
    ...open.question,
    id: questionId(conversation) ?? '',
    title: open.title,
    canStepBack: canStepBack(open),
    soFar,
  }
}

export function boardView(current: OpenCampaign): BoardView {
  const { log, history, conversation } = current.campaign
  const entries: Entry[] = []
  for (const entry of log.newestFirst()) if (!entry.undone && entries.push(entry) === RECENT_ENTRIES) break
  const calendar = calendarOf(current.world)
  const recent = entries.map((entry) => wordEntry(entry, calendar))
  const [last] = current.hasResult || conversation.last ? entries : []
  return {
    ...tableView(current.world),
    name: campaignName(current.file.path),
    path: current.file.path,
    recent: Object.fromEntries(recent.map((entry) => [entry.n, entry])),
    result: (last && recent[0]) ?? null,
    ended: last ? endedIn(last) : [],
    stepped: current.stepped,
    offers: offersIn(conversation),
    question: questionView(conversation, calendar),
    parked: conversation.parked.map(({ title, question }, index) => ({
      id: String(index + 1),
      label: title || question.prompt,
    })),
    undo: conversation.open ? conversation.open.title : (history.undo.at(-1)?.title ?? null),
    redo: history.redo.at(-1)?.title ?? null,
    trouble: current.trouble,
    revision: current.revision,
  }
}

export const playersBoard = ({ world, campaign }: OpenCampaign): PlayersView =>
  playersKnowledge(world).screen(campaign.log.newestFirst())
