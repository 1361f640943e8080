import type { Entry, LogEvent } from '../../shared/log'
import { listOf } from '../../shared/text'
import type { FightView, PlayersView } from '../../shared/views'
import { wordTargets } from '../rules/engine/phrase'
import type { World } from '../rules/engine/play'
import { placesInOrder } from '../rules/fight/order'
import { timeLeft } from '../rules/model/conditions'
import type { Place } from '../rules/model/game'
import { clockOf } from '../rules/model/house-rules'
import { isConcealed, isOnPlayersCard, isSecret, sessionId, withoutHidden } from '../rules/model/secrecy'
import { everyone, isHidden, sitsOn } from '../rules/model/sheet'
import { inOrder, type Character, type Effect, type Session, type State } from '../rules/model/state'
import { cardOf, conditionsOf } from './cards'
import { fightView } from './fight'
import { resultOf } from './result'
import { NO_CELLS } from './spell-rows'
import { endFor, runningEffects } from './timers'

/**
 * All that the players may know, judged by the campaign as it now stands. Their screen and their exports read nothing
 * else, and it is built field by field, so whatever is not listed here is secret.
 */
export interface PlayersKnowledge {
  /** `log` runs from the newest entry back. `steps` say which entries were logged by one command. */
  screen(log: Iterable<Entry>, steps?: Steps): PlayersView
  /** The entry as they may read it, or `undefined` when they may not. */
  entry(entry: Entry): Entry | undefined
  session(session: Session): Session
}

type Steps = readonly { entries: number[] }[]
type Subjects = Pick<Entry, 'secret' | 'whoId' | 'about'>

const isPublic = (state: State, { secret, whoId, about = [] }: Subjects) => !secret && !isSecret(state, about, whoId)

function publicEvent(event: LogEvent): LogEvent {
  const { at, who, whoId } = event
  const common = { at, who, whoId }
  switch (event.type) {
    case 'roll': {
      const { type, label, count, sides, faces, result, hitsFrom } = event
      return { type, ...common, label, count, sides, faces, result, hitsFrom }
    }
    case 'sum':
      return { type: event.type, ...common, label: event.label, terms: event.terms, total: event.total }
    case 'change': {
      const { type, label, from, to, ref, implied, befalls, fells, words } = event
      return { type, ...common, label, from, to, ref, implied, befalls, fells, words }
    }
    case 'effect': {
      const { type, change, times, id, name, lasts, veiled, titled, detail } = event
      return { type, ...common, change, times, id, name, lasts: veiled ? undefined : lasts, veiled, titled, detail }
    }
    case 'mishap':
      return { type: event.type, ...common, name: event.name, total: event.total, text: event.text }
    case 'clock':
      return { type: event.type, from: event.from, to: event.to, stopped: event.stopped }
    case 'note':
      return { type: event.type, ...common, text: event.text, prose: event.prose }
  }
}

function publicEntry(state: State, entry: Entry): Entry | undefined {
  const {
    n,
    session,
    at,
    until,
    round,
    date,
    kind,
    beat,
    billing,
    item,
    who,
    whoId,
    spell,
    spellId,
    outcome,
    chance,
    criticalChance,
    forced,
    struck,
    on = [],
  } = entry
  if (entry.undone || kind === 'setup') return undefined
  const events = entry.events.filter((event) => isPublic(state, event))
  if (isPublic(state, entry)) {
    const lead = entry.title.slice(0, entry.title.length - wordTargets(on).length)
    const title = lead + wordTargets(on.filter(({ id, secret }) => isPublic(state, { whoId: id, secret })))
    return {
      n,
      session,
      at,
      until,
      round,
      date,
      kind,
      beat,
      billing,
      item,
      title,
      who,
      whoId,
      spell,
      spellId,
      outcome,
      chance,
      criticalChance,
      forced,
      struck,
      events: events.map(publicEvent),
    }
  }
  // What befalls the party is told without its cause.
  const befallen = events.filter((event) => event.type === 'change' && event.befalls)
  const names = [...new Set(befallen.flatMap((event) => event.who ?? []))]
  const told = befallen.map((event) => ({
    ...publicEvent(event),
    ...(event.type === 'change' && { implied: undefined }),
  }))
  return names.length > 0
    ? {
        n,
        session,
        at,
        round,
        date,
        kind: 'action',
        billing,
        title: `Something befalls ${listOf(names)}`,
        struck,
        events: told,
      }
    : undefined
}

function publicTimer(world: World, effect: Effect, bearer?: Character) {
  const { name, shown } = effect
  const ends = endFor(effect, bearer)
  const left = ends === 'scene' ? 'for the scene' : timeLeft(world, ends)
  return { name, left: shown === 'all' ? left : null }
}

const isPersonal = ({ kind }: Effect) => kind === 'mishap' || kind === 'study'

/** Of a foe they see how hurt they are and what holds them, and nothing of their magic. */
function publicCard(
  world: World,
  character: Character,
  effects: Effect[],
  acting: boolean,
): PlayersView['cards'][number] {
  const { name, hue, down, badges, meters, spells, everySpell, npc } = cardOf(world, character)
  return {
    name,
    hue,
    npc,
    down,
    acting,
    badges: npc ? conditionsOf(world, character) : badges,
    meters: meters.filter(({ key }) => isOnPlayersCard(world, character, key)),
    timers: effects
      .filter((effect) => sitsOn(effect, character))
      .map((effect) => publicTimer(world, effect, character)),
    spells: (npc ? [] : spells).map(({ name, measure, difficulty, base, remaining, chance, worn, barred, cells }) => {
      return { name, measure, difficulty, base, remaining, chance, worn, barred, cells }
    }),
    everySpell: npc ? NO_CELLS : everySpell,
  }
}

function knownFight(world: World): FightView | null {
  const isKnown = ({ text, actors }: Place) => text.about.length === 0 || !isSecret(world.state, text.about, actors[0])
  return world.state.fight && fightView(world, placesInOrder(world).filter(isKnown))
}

/** This session's commands, from the newest back, each as its entries in order. */
function* commandsIn(state: State, log: Iterable<Entry>, steps: Steps): Generator<Entry[]> {
  const followers = new Set(steps.flatMap(({ entries }) => entries.slice(1)))
  let command: Entry[] = []
  for (const entry of log) {
    if (entry.session < state.sessions.length) return
    command = [entry, ...command]
    if (followers.has(entry.n)) continue
    yield command
    command = []
  }
}

function lastPublicRoll(world: World, log: Iterable<Entry>, steps: Steps): PlayersView['lastRoll'] {
  let movedOn = false
  for (const command of commandsIn(world.state, log, steps)) {
    const known = command.flatMap((entry) => (entry.struck ? [] : (publicEntry(world.state, entry) ?? [])))
    const result = resultOf(world, known, 'players')
    const hasRoll = known.some(({ events }) => events.some(({ type }) => type === 'roll'))
    // In some games a cast has no dice, and the table still wants to see it.
    const isCast = known.some(({ kind, outcome }) => kind === 'cast' && outcome)
    if (result && (hasRoll || isCast || result.headlines.length > 0))
      return { ...result, grave: result.grave && !movedOn }
    movedOn ||= known.some(({ kind }) => kind === 'time' || kind === 'fight')
  }
  return null
}

function publicScreen(whole: World, log: Iterable<Entry>, steps: Steps): PlayersView {
  const world = withoutHidden(whole)
  // Sorted by age, because an order by time left would tell what is hidden.
  const effects = inOrder(runningEffects(world))
  const shown = everyone(world).filter((character) => !isHidden(character) && !character.values.away)
  const isOnCard = (effect: Effect) => shown.some((character) => sitsOn(effect, character))
  const fight = knownFight(whole)
  const actors = fight?.turns.find(({ current }) => current)?.actors ?? []
  return {
    clock: clockOf(world),
    fight: fight && {
      round: fight.round,
      turns: fight.turns.map(({ lead, text, current, passed }) => ({ lead, text, current, passed })),
    },
    cards: shown.map((character) => publicCard(world, character, effects, actors.includes(character.id))),
    timers: effects
      .filter((effect) => !isOnCard(effect) && (!isPersonal(effect) || effect.shown === 'all'))
      .map((effect) => ({
        ...publicTimer(world, effect),
        whose: shown.find(({ id }) => id === effect.owner)?.name ?? null,
      })),
    lastRoll: lastPublicRoll(whole, log, steps),
    previously: null,
  }
}

export const playersKnowledge = (world: World): PlayersKnowledge => ({
  screen: (log, steps = []) => publicScreen(world, log, steps),
  entry: (entry) => publicEntry(world.state, entry),
  session: (session) => (isConcealed(world.state, sessionId(session)) ? { ...session, title: '' } : session),
})
