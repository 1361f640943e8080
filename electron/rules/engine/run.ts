import { enablePatches, Immer, type Patch } from 'immer'
import type { Command } from '../../../shared/commands'
import type { NewEntry } from '../../../shared/log'
import type { Answer, Question } from '../../../shared/questions'
import { sessionFor } from '../campaign/sessions'
import type { Game, Verb } from '../model/game'
import type { State } from '../model/state'
import { MINUTE } from '../notation/duration'
import { settleOverdue } from '../time/clock'
import { Arguments, dispatch } from './arguments'
import {
  PreviewEnds,
  Refusal,
  type Advice,
  refuse,
  take,
  type Play,
  type Procedure,
  type RuleRequest,
  type Step,
  type Writing,
} from './play'
import { sealed, settleHiding, tracesOf } from './sealing'

enablePatches()
const immer = new Immer()

/** A change that an editor or an import has put together. It is not saved half done, so it can ask nothing. */
export type Edit = (play: Play) => Step

export interface Rules {
  games: readonly Game[]
  verbs: readonly Verb[]
  newState(): State
  /** These rules with the games that the campaign has declared. */
  inCampaign(state: State): Rules
}

export interface Change {
  state: State
  /** The command's own is the last. An edit that gives no headline has none. */
  entries: NewEntry[]
  patches: Patch[]
  inverse: Patch[]
}

export type Outcome =
  | ({ kind: 'result' } & Change & Writing)
  /** `question` is missing when a preview ended early. */
  | ({ kind: 'question'; question?: Question } & Writing)
  | { kind: 'refusal'; reason: string; overridable: boolean; advice?: Advice }

export interface Running {
  /** Real time, as ISO 8601. */
  date: string
  /** Gives the answer to each request in turn, or `undefined` to pause at a question. */
  answer(request: RuleRequest): Answer | undefined
  previewing?: boolean
}

export class Paused extends Error {
  constructor(readonly question: Question) {
    super()
  }
}

function drive(procedure: Procedure, running: Running): void {
  for (let step = procedure.next(); !step.done;) {
    const request = step.value
    const answer = running.answer(request)
    if (!answer && 'prompt' in request) throw new Paused(request)
    step = procedure.next(answer ?? { option: '' })
  }
}

function start(rules: Rules, play: Play, command: Command): Step {
  const verb = dispatch(play, rules.verbs, command) ?? refuse(`There is no command called “${command.verb}”.`)
  return verb.run(play, Arguments.checked(play, verb, command.args))
}

/** Carries a command out from its start, as far as its answers go. */
export function run(shipped: Rules, before: State, work: Command | Edit, running: Running): Outcome {
  const rules = shipped.inCampaign(before)
  const { games } = rules
  const { date, previewing = false } = running
  const blank = { heading: { kind: 'setup' as const, title: '' }, events: [], hints: [], earlier: [] }
  const play: Play = { state: before, before, games, date, previewing, ...blank }
  const writing = (): Writing => ({ heading: play.heading, events: play.events, hints: play.hints })
  try {
    let session = 0
    const [state, patches, inverse] = immer.produceWithPatches(before, (draft) => {
      play.state = draft
      drive(take(typeof work === 'function' ? work(play) : start(rules, play, work)), running)
      if (draft.fight) settleOverdue(play)
      if (draft.clock > before.clock) draft.countsSeconds = (draft.clock - before.clock) % MINUTE !== 0
      settleHiding(play)
      session = sessionFor(play)
    })
    const round = (play.heading.kind === 'time' ? state.fight : (state.fight ?? before.fight))?.round
    const until = state.clock > before.clock && { until: state.clock }
    const traces = tracesOf(before, state, play.heading.kind === 'session' ? patches : patches.filter(isNotSession))
    const own = { at: before.clock, ...until, ...play.heading, events: play.events, ...traces }
    const entries = [...play.earlier, ...(own.title ? [own] : [])].map((entry) =>
      sealed(
        before,
        { state, games: rules.inCampaign(state).games },
        { session, date, ...(round && { round }), ...entry },
      ),
    )
    return { kind: 'result', state, entries, patches, inverse, ...writing() }
  } catch (stop) {
    if (stop instanceof Refusal)
      return { kind: 'refusal', reason: stop.message, overridable: stop.overridable, advice: stop.advice }
    if (stop instanceof Paused) return { kind: 'question', question: stop.question, ...writing() }
    if (stop instanceof PreviewEnds) return { kind: 'question', ...writing() }
    throw stop
  }
}

/** A session that opens because play has begun is no doing of the command's. */
const isNotSession = ({ path }: Patch) => path[0] !== 'sessions'
