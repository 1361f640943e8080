import {
  allSteps,
  absence,
  action,
  adjust,
  agreeing,
  capitalised,
  COMMON_TAGS,
  endEffect,
  everyone,
  headline,
  headlineGroup,
  keyword,
  KNOWN_SPELL,
  metersOf,
  mishapsInReach,
  modifier,
  numberOf,
  optional,
  readKnownCast,
  refill,
  refuse,
  remember,
  RESET_WORDS,
  say,
  starterSpells,
  TARGETS,
  WHO,
  type Badge,
  type Cast,
  type Character,
  type Declaration,
  type Dice,
  type Game,
  type Interpreter,
  type Play,
  type Reset,
  type SpellOutline,
  type Table,
  type Verb,
} from '../../kit'
import { assess } from './assess'
import { rollCast } from './cast'
import { diceOf } from './check'
import { focusOf, offerLostFocus, testFocus } from './focus'
import { spellNumberWords } from './numbers'
import { levelCeiling, poolsOf } from './pools'
import { problemsIn } from './problems'
import {
  casterFields,
  keyOf,
  levelKeyOf,
  lockKeyOf,
  locksIn,
  memoryOf,
  parseLevels,
  slotOf,
  SPELL_LEVELS,
  spellFields,
} from './sheet'

/** What a shipped declaration comes with. */
export interface Starter {
  example: string
  spells: SpellOutline[]
  mishaps?: Omit<Table, 'id' | 'game' | 'origin'>
}

/** It is one rest for all, whichever game's verb is reached. */
const restVerb = ({ name }: Declaration): Verb => ({
  name: 'rest',
  title: 'Rest',
  group: name,
  summary: 'Brings back whatever a rest does. It takes no time by itself.',
  example: 'rest',
  params: [optional('who', 'Only these', 'characters')],
  run(play, args) {
    const casters = args.has('who')
      ? args.characters()
      : everyone(play).filter((each) => each.caster && !absence(play, each))
    if (casters.length === 0) refuse(`No ${name} caster is here to rest.`)
    headlineGroup(play, 'action', casters, (shown) => say`${shown} ${agreeing(shown, 'rests', 'rest')}`)
    refill(play, casters, 'rest')
  },
})

const unlockVerb = (declaration: Declaration): Verb => ({
  name: 'unlock',
  title: 'Unlock a spell',
  group: declaration.name,
  summary: 'Lifts a spell’s lock by hand.',
  example: 'unlock Vex Stay',
  casters: true,
  params: [WHO, KNOWN_SPELL],
  run(play, args) {
    const { caster, spell } = readKnownCast(play, args)
    headline(play, 'override', say`${caster}’s ${spell} is unlocked by the GM`, caster)
    for (const until of locksIn(declaration)) remember(play, caster, spell, lockKeyOf(until), false)
    if (play.events.length === 0) refuse(`${spell.name} is not locked for ${caster.name}.`)
  },
})

/** Wide enough to carry any roll from one end of the dice to the other, as a d100 needs. */
function modifierFor({ count, sides }: Dice) {
  const usual = modifier('Bonus to the check')
  const max = Math.max(usual.max ?? 0, count * sides)
  return { ...usual, min: -max, max }
}

/** A caster who is given more slots has them at once. */
function settleSlots(play: Play, { pools }: Declaration, caster: Character, keys: string[]): void {
  const earlier = play.before.characters[caster.id]
  for (const pool of pools.filter((each) => each.per === 'level' && keys.includes(keyOf(each)) && caster.caster)) {
    const counts = String(caster.values[keyOf(pool)])
    if (!parseLevels(counts))
      refuse(`${capitalised(pool.name)} are a count for each of up to nine levels, such as 3/2/1, and not “${counts}”.`)
    for (const level of earlier ? SPELL_LEVELS : [])
      adjust(
        play,
        caster,
        levelKeyOf(pool, level),
        Math.max(0, levelCeiling(pool, caster, level) - (earlier ? levelCeiling(pool, earlier, level) : 0)),
      )
  }
}

/** The one interpreter: a checked declaration becomes a game like any other. */
export function interpret(declaration: Declaration, starter?: Starter): Game {
  const { id, name, hue, round, check, pools, casterNumbers } = declaration
  const fields = spellFields(declaration)
  const tables: Table[] = starter?.mishaps
    ? [{ ...starter.mishaps, id: `${id}-mishaps`, game: id, origin: 'spellwarden' }]
    : []
  const slot = slotOf(declaration, tables[0]?.id)
  const hasMishaps = allSteps(declaration).some((step) => step.do === 'table')
  const memory = memoryOf(declaration)
  const meters = poolsOf(declaration)
  const hasRests = memory.some(({ resetBy }) => resetBy === 'rest') || meters.some(({ refills }) => refills?.rest)
  const isLocked = ({ caster, spell }: Cast) =>
    locksIn(declaration).some((until) => caster.spells[spell.id]?.[lockKeyOf(until)])
  return {
    id,
    name,
    hue,
    round,
    declared: { declaration, interpreter: INTERPRETER },
    example: starter?.example ?? `add Vex ${id}`,
    levelField: 'level',
    casterFields: casterFields(declaration),
    spellFields: fields,
    pools: meters,
    memory,
    castWords: spellNumberWords(declaration),
    houseRules: [],
    tableSlots: hasMishaps ? [slot] : [],
    tags: COMMON_TAGS,
    spells: starterSpells(id, fields, 'spellwarden', starter?.spells ?? []),
    tables,
    castOptions: [
      TARGETS,
      ...(check ? [modifierFor(diceOf(check))] : []),
      ...(pools.some(({ per }) => per === 'level')
        ? [keyword('slot', 'Level to spend', 'number', { min: 1, max: SPELL_LEVELS.length })]
        : []),
    ],
    verbs: [
      ...(hasRests ? [restVerb(declaration)] : []),
      ...(locksIn(declaration).length > 0 ? [unlockVerb(declaration)] : []),
    ],
    restMenu: hasRests ? [action('Take a rest', 'rest')] : [],

    assess: (_, cast) => assess(declaration, cast),
    cast: (play, cast, assessment) => rollCast(play, declaration, slot, cast, assessment),
    downed: (character) => (numberOf(character, 'hp') === 0 ? 'unconscious' : undefined),

    outlook: (world) => ({ outlook: [], dangerLabel: '', mishaps: hasMishaps ? mishapsInReach(world, slot) : [] }),
    spellActions: (cast) =>
      isLocked(cast) ? [action('Unlock', 'unlock', { who: cast.caster.id, spell: cast.spell.id })] : [],

    *damage(play, character, { amount }) {
      adjust(play, character, 'hp', -amount)
      yield* testFocus(play, character)
    },

    heal(play, character, { amount }) {
      adjust(play, character, 'hp', amount)
    },

    *afterSet(play, character, keys) {
      settleSlots(play, declaration, character, keys)
      yield* offerLostFocus(play, character)
    },

    afterFall(play, character) {
      for (const held of character.game === id ? focusOf(play, character) : [])
        endEffect(play, held, 'its caster has fallen')
    },

    restOutlook(world, caster, { night, unbroken, newDay, shortfall }) {
      const reached: Record<string, boolean> = { scene: true, day: newDay, night, 'unbroken sleep': unbroken }
      const spentPools = metersOf(world, caster).filter(({ value, max, rising }) => (rising ? value > 0 : value < max))
      const awaited = [
        ...spentPools.flatMap(({ key }) => Object.keys(meters.find((pool) => pool.key === key)?.refills ?? {})),
        ...memory
          .filter(({ key }) => Object.values(caster.spells).some((each) => each[key]))
          .map(({ resetBy }) => resetBy),
      ] as Reset[]
      const missed = [...new Set(awaited.filter((reset) => !reached[reset]))]
      if (missed.length === 0) return awaited.length > 0 ? ['their magic is all restored'] : []
      return missed.map((reset) =>
        reset === 'night'
          ? `some magic stays spent, ${shortfall}`
          : `some magic stays spent until ${RESET_WORDS[reset]}`,
      )
    },

    card(world, character) {
      const numbers = (character.caster ? casterNumbers.slice(0, 2) : []).map(
        (number) => `${capitalised(number.name)} ${numberOf(character, keyOf(number))}`,
      )
      return {
        summary: [`Level ${numberOf(character, 'level')}`, ...numbers].join(' · '),
        badges: focusOf(world, character).map((held): Badge => ({ text: `focus on ${held.name}`, tone: 'plain' })),
      }
    },
  }
}

const INTERPRETER: Interpreter = { problems: problemsIn, gameFrom: interpret }
