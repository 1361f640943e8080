import {
  blockedBy,
  fold,
  mishapsInReach,
  plural,
  ruleOf,
  type Cast,
  type Checked,
  type Game,
  type Spell,
  type World,
} from '../../kit'
import { checkOdds, wordCheck, type Edge } from './check'
import { ddmNumber } from './ddm'
import {
  BEYOND_SORCERY,
  castingWith,
  castsToday,
  dailyLimit,
  ddmDie,
  ddmRises,
  FORBIDDEN_RULE,
  mishapSlot,
  usesAreLimited,
  type Adventurer,
  type Argosa,
} from './sheet'

/** Advantage and disadvantage together cancel out. */
export function edgeOf({ options }: Cast): Edge {
  if (options.flag('advantage') === options.flag('disadvantage')) return undefined
  return options.flag('advantage') ? 'advantage' : 'disadvantage'
}

/** A tag matches whatever its form: `cure madness`, `Curing Madness`, `teleport`. */
const stem = (tag: string) =>
  fold(tag)
    .replace(/[-_]/g, ' ')
    .replace(/^cur(e|es|ing) /, '')
    .replace(/(ation|ion)$/, '')

function beyondSorcery(world: World, spell: Spell): string | undefined {
  if (spell.tags.length === 0) return undefined
  const limits = [...BEYOND_SORCERY.map(({ id }) => id), ...ruleOf(world, FORBIDDEN_RULE)]
  const curing = (tag: string) => /^cur/i.test(tag)
  const tag = spell.tags.find((each) =>
    limits.some((limit) => stem(limit) === stem(each) && curing(limit) === curing(each)),
  )
  return tag && `${spell.name} is tagged “${tag}”, which is beyond mortal sorcery.`
}

function refusalOf(
  world: World,
  { caster, spell, options }: Cast<Argosa>,
  today: number,
  uses: number,
): string | undefined {
  const { name, values } = caster
  if (!values.speech || blockedBy(world, caster, 'speech'))
    return `${name} cannot speak, and casting needs clear speech.`
  if (!values.cultist && (!values.hand || blockedBy(world, caster, 'hands')))
    return `${name} has no free hand to cast with.`
  if (dailyLimit(caster) === 0) return `${name}’s Int of ${values.int} allows no casts: that takes 13 or more.`
  if (uses === 0)
    return `${name} has no ${values.cultist ? 'blessings' : 'spell uses'} left. A rest or a new adventure restores them.`
  if (options.flag('favour') && !values.cultist) return `${name} is not a Cultist, and has no Favour.`
  if (options.flag('favour') && values.favour === 0) return `${name} has no Favour to spend.`
  if (today === 0)
    return `${name} has reached the daily limit of ${dailyLimit(caster)} for ${spell.name}. A night’s sleep with the spellbook restores it.`
  return beyondSorcery(world, spell)
}

const ddmChance = (terrible: number, number: number, die: number) =>
  terrible + (1 - terrible) * Math.min(1, number / die)

export function assess(world: World, cast: Cast<Argosa>): Checked {
  const { caster, spell, options } = cast
  const { attribute, score, skill } = castingWith(caster)
  const isFavoured = options.flag('favour')
  const terms = [
    { label: attribute.label, value: score, rule: `The check is a d20 at or under ${attribute.label}.` },
    { label: skill, value: 1, rule: 'The skill adds 1, and a caster always has it.' },
    { label: 'modifier', value: options.number('mod') ?? 0, rule: 'The GM’s modifier.' },
  ].filter(({ value }) => value !== 0)
  const target = terms.reduce((total, { value }) => total + value, 0)
  const edge = edgeOf(cast)
  const odds = checkOdds(target, edge)
  const success = isFavoured ? 1 : odds.Success + odds['Great Success']
  const danger = isFavoured ? 0 : ddmChance(odds['Terrible Failure'], ddmNumber(world, caster), ddmDie(caster))
  const today = Math.max(0, dailyLimit(caster) - castsToday(caster, spell))
  const uses = usesAreLimited(world) ? caster.values.uses : Infinity
  return {
    refusal: refusalOf(world, cast, today, uses),
    check: {
      sum: { label: 'Target', total: target, terms },
      difficulty: target,
      base: score + 1,
      dice: edge ? 2 : 1,
      target,
      roll: wordCheck(target, edge),
      brief: { dice: 'd20', needs: `${Math.min(target, 19)} or less` },
      success,
      odds: [
        { label: 'Success', chance: success, tone: 'good' },
        { label: 'Great Success', chance: odds['Great Success'], tone: 'great' },
        { label: 'Terrible Failure', chance: isFavoured ? 0 : odds['Terrible Failure'], tone: 'dire' },
        { label: caster.values.cultist ? 'Rebuke' : 'DDM', chance: danger, tone: 'dire' },
      ],
    },
    ...remainingCasts(caster, today, uses),
    worn: castsToday(caster, spell) > 0 || (caster.values.cultist ? uses < caster.values.level : uses < today),
  }
}

function remainingCasts(caster: Adventurer, today: number, uses: number) {
  const left = Math.min(today, uses)
  if (left === Infinity) return { remaining: 'no limit', remainingHint: 'A house rule puts no limit on uses' }
  const count = { remaining: `${left} left`, spent: left === 0 }
  if (uses < today)
    return {
      ...count,
      limit: 'until a rest',
      remainingOfAll: `${plural(left, 'cast')} left`,
      remainingHint: `Set by the ${plural(uses, 'use')} left this adventure`,
    }
  return {
    ...count,
    limit: 'today',
    remainingOfAll: `${left} of each today`,
    remainingHint: `Set by the daily limit of ${dailyLimit(caster)}`,
  }
}

export const outlook: NonNullable<Game<Argosa>['outlook']> = (world, cast) => {
  const { success, target } = assess(world, cast).check
  const terrible = checkOdds(target, undefined)['Terrible Failure']
  const now = ddmNumber(world, cast.caster)
  return {
    dangerLabel: cast.caster.values.cultist ? 'Rebuke' : 'DDM',
    outlook: Array.from({ length: ddmRises(world) ? 6 : 1 }, (_, safe) => ({
      label: `DDM ${now + safe}`,
      success,
      danger: ddmChance(terrible, now + safe, ddmDie(cast.caster)),
      note: '',
    })),
    mishaps: mishapsInReach(world, mishapSlot(cast.caster)),
  }
}
