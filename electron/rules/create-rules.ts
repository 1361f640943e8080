import { campaignVerbs } from './campaign/verbs'
import type { Rules } from './engine/run'
import { fightVerbs } from './fight/verbs'
import { castVerb } from './magic/casting'
import { rollVerb } from './magic/roll-verb'
import { studyVerbs } from './magic/study-verbs'
import type { Game, Verb } from './model/game'
import { gamesIn } from './model/own-games'
import { shippedLibrary } from './model/saved-state'
import type { State } from './model/state'
import { HOUR } from './notation/duration'
import { harmVerbs } from './party/harm-verbs'
import { partyVerbs } from './party/verbs'
import { clockVerbs } from './time/clock-verbs'
import { restVerbs } from './time/rest-verbs'
import { timerVerbs } from './time/timer-verbs'

/** A verb's name is its own within its game, and no game may take one of the core's. */
function checkNames(verbs: Verb[]): void {
  const names = verbs.flatMap(({ name, aliases = [] }) => [name, ...aliases])
  const clash = names.find((name, index) => names.indexOf(name) !== index)
  if (clash) throw new Error(`Two verbs are called “${clash}”.`)
}

const made = new WeakMap<readonly Game[], Rules>()

const rulesOf = (games: readonly Game[]): Rules => made.get(games) ?? createRules(games)

export function createRules(games: readonly Game[]): Rules {
  const core = [
    castVerb(games),
    ...partyVerbs,
    ...harmVerbs(games),
    ...studyVerbs,
    ...fightVerbs,
    ...clockVerbs,
    ...restVerbs,
    ...timerVerbs,
    rollVerb,
    ...campaignVerbs,
  ]
  for (const game of games) checkNames([...core, ...game.verbs])
  const verbs = [
    ...core.map((verb) => ({ ...verb, example: verb.example.replace('GAME', games[0]?.id ?? '') })),
    ...games.flatMap((game) => game.verbs.map((verb) => ({ ...verb, game: game.id }))),
  ]
  const newState = (): State => ({
    clock: 8 * HOUR,
    countsSeconds: false,
    fight: null,
    nextId: 1,
    autoDice: false,
    rules: {},
    sessions: [],
    withdrawn: [],
    games: {},
    characters: {},
    effects: {},
    ...shippedLibrary(games),
  })
  const rules: Rules = { games, verbs, newState, inCampaign: (state) => rulesOf(gamesIn(games, state)) }
  made.set(games, rules)
  return rules
}
