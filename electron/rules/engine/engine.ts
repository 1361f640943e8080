import { enablePatches, Immer, type Patch } from 'immer'
import type { Command } from '../../../shared/commands'
import type { NewEntry } from '../../../shared/log'
import type { Answer, Question } from '../../../shared/questions'
import { Arguments } from './arguments'
import { castVerb } from '../magic/casting'
import { HOUR } from '../notation/duration'
import type { Game, Verb } from '../model/game'
import { PreviewEnds, Refusal, refuse, type Heading, type Offer, type Play, type Procedure } from './play'
import { sessionFor } from '../campaign/sessions'
import type { State } from '../model/state'
import { campaignVerbs } from '../campaign/verbs'
import { partyVerbs } from '../party/verbs'
import { studyVerbs } from '../magic/study-verbs'
import { timeVerbs } from '../time/clock-verbs'
import { timerVerbs } from '../time/timer-verbs'

enablePatches()
const immer = new Immer()

/** A verb's command, or a change that an editor or an import has put together. */
export type Work = Command | ((play: Play) => Procedure | void)

export interface Change {
  state: State
  entry: NewEntry
  patches: Patch[]
  inverse: Patch[]
}

/** What a command has said of itself by the time it pauses. */
export type Progress = Pick<Play, 'heading' | 'events' | 'hints'>

export type Outcome =
  | ({ kind: 'result' } & Change & Progress)
  /** `question` is missing when a preview ended early. */
  | ({ kind: 'question'; question?: Question } & Progress)
  | { kind: 'refusal'; reason: string; overridable: boolean }

export interface Setting {
  /** Real time, as ISO 8601. */
  date: string
  /** Gives the answer to each question in turn, or `undefined` to pause there. */
  answer(question: Question | Offer): Answer | undefined
  previewing?: boolean
}

export interface Rules {
  games: readonly Game[]
  verbs: readonly Verb[]
  newState(): State
  run(state: State, work: Work, setting: Setting): Outcome
}

class Paused extends Error {
  constructor(readonly question: Question) {
    super()
  }
}

const byId = <T extends { id: string }>(items: T[]) => Object.fromEntries(items.map((item) => [item.id, item]))

function drive(procedure: Procedure | void, setting: Setting): void {
  if (!procedure) return
  for (let step = procedure.next(); !step.done;) {
    const asked = step.value
    const answer = setting.answer(asked)
    if (!answer && asked.kind !== 'offer') throw new Paused(asked)
    step = procedure.next(answer ?? { option: '' })
  }
}

export function createRules(games: readonly Game[]): Rules {
  const core = [castVerb(games), ...partyVerbs, ...studyVerbs, ...timeVerbs, ...timerVerbs, ...campaignVerbs]
  const verbs = [
    ...core.map((verb) => ({ ...verb, example: verb.example.replace('GAME', games[0]?.id ?? '') })),
    ...games.flatMap((game) => game.verbs),
  ]

  function begin(play: Play, work: Work): Procedure | void {
    if (typeof work === 'function') return work(play)
    const verb = verbs.find(({ name }) => name === work.verb) ?? refuse(`There is no command called “${work.verb}”.`)
    return verb.run(play, Arguments.checked(play, verb, work.args))
  }

  function run(before: State, work: Work, setting: Setting): Outcome {
    const heading: Heading = { kind: 'action', title: '' }
    const { date, previewing = false } = setting
    const play: Play = { state: before, before, games, date, previewing, heading, events: [], hints: [] }
    const progress = () => ({ heading: play.heading, events: play.events, hints: play.hints })
    try {
      let session = 0
      const [state, patches, inverse] = immer.produceWithPatches(before, (draft) => {
        play.state = draft
        drive(begin(play, work), setting)
        session = sessionFor(play)
      })
      const until = state.clock > before.clock && { until: state.clock }
      const entry = { session, at: before.clock, ...until, date, ...play.heading, events: play.events }
      return { kind: 'result', state, entry, patches, inverse, ...progress() }
    } catch (stop) {
      if (stop instanceof Refusal) return { kind: 'refusal', reason: stop.message, overridable: stop.overridable }
      if (stop instanceof Paused) return { kind: 'question', question: stop.question, ...progress() }
      if (stop instanceof PreviewEnds) return { kind: 'question', ...progress() }
      throw stop
    }
  }

  const newState = (): State => ({
    clock: 8 * HOUR,
    nextId: 1,
    autoDice: false,
    rules: {},
    sessions: [],
    characters: {},
    effects: {},
    spells: byId(games.flatMap((game) => game.spells)),
    tables: byId(games.flatMap((game) => game.tables)),
  })

  return { games, verbs, newState, run }
}
