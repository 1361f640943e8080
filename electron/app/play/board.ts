import type { Option } from '../../../shared/fields'
import type { Entry } from '../../../shared/log'
import type { BoardView, PlayersView, QuestionView } from '../../../shared/views'
import { previously } from '../../chronicle/previously'
import { canStepBack, offersIn, questionId } from '../../rules/engine/conversation'
import type { World } from '../../rules/engine/play'
import type { Conversation } from '../../rules/engine/threads'
import { calendarOf } from '../../rules/model/house-rules'
import { characterOf } from '../../rules/model/sheet'
import { bandName } from '../../rules/party/bands'
import { campaignName } from '../../store/campaign-file'
import { tableView } from '../../views/cards'
import { playersKnowledge } from '../../views/players'
import { resultOf } from '../../views/result'
import { wordEntry, wordEvent } from '../../views/wording'
import { OpenCampaign } from '../open-campaign'

const RECENT_ENTRIES = 10

function endedIn({ kind, until, events }: Entry): string[] {
  if (kind !== 'time' && kind !== 'fight' && until === undefined) return []
  const endings = events.filter((event) => event.type === 'effect').filter(({ change }) => change === 'end')
  return endings.map(({ name, who }) => (who ? `${name} (${who})` : name))
}

function bandsAmong(world: World, options: Option[]): QuestionView['bands'] {
  const members = options.flatMap(({ id }) => characterOf(world, id) ?? [])
  const names = new Set(members.flatMap((member) => bandName(member) ?? []))
  return [...names]
    .map((name) => ({ name, ids: members.filter((member) => bandName(member) === name).map(({ id }) => id) }))
    .filter(({ ids }) => ids.length > 1)
}

function questionView(world: World, conversation: Conversation): QuestionView | null {
  const { open } = conversation
  if (!open) return null
  const soFar = open.events.map((event) => wordEvent(event, calendarOf(world), open.who))
  return {
    ...open.question,
    id: questionId(conversation) ?? '',
    title: open.title,
    canStepBack: canStepBack(open),
    soFar,
    bands: bandsAmong(world, open.question.options),
  }
}

export function boardView(current: OpenCampaign): BoardView {
  const { log, history, conversation } = current.campaign
  const entries: Entry[] = []
  for (const entry of log.newestFirst()) if (!entry.undone && entries.push(entry) === RECENT_ENTRIES) break
  const calendar = calendarOf(current.world)
  const recent = entries.map((entry) => wordEntry(entry, calendar))
  const places = current.hasResult || conversation.last ? history.undo.at(-1)?.entries : []
  const last = (places ?? []).flatMap((n) => log.at(n) ?? [])
  return {
    ...tableView(current.world),
    name: campaignName(current.file.path),
    path: current.file.path,
    recent: Object.fromEntries(recent.map((entry) => [entry.n, entry])),
    result: resultOf(current.world, last, 'gm'),
    ended: last.flatMap(endedIn),
    stepped: current.stepped,
    offers: offersIn(conversation),
    question: questionView(current.world, conversation),
    parked: conversation.parked.map(({ title, question }, index) => ({
      id: String(index + 1),
      label: [title, question.prompt].filter(Boolean).join(' · '),
    })),
    undo: conversation.open ? conversation.open.title : (history.undo.at(-1)?.title ?? null),
    redo: history.redo.at(-1)?.title ?? null,
    trouble: current.trouble,
    revision: current.revision,
  }
}

export const playersBoard = ({ world, campaign: { log, history } }: OpenCampaign): PlayersView => ({
  ...playersKnowledge(world).screen(log.newestFirst(), history.undo),
  previously: previously(world, log),
})
