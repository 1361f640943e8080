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
  castsToday,
  dailyLimit,
  DDM_SLOT,
  ddmDie,
  ddmRises,
  FORBIDDEN_RULE,
  intOf,
  usesAreLimited,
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

function refusalOf(world: World, { caster, spell }: Cast<Argosa>, today: number, uses: number): string | undefined {
  const { name, values } = caster
  if (!values.speech || blockedBy(world, caster, 'speech'))
    return `${name} cannot speak, and casting needs clear speech.`
  if (!values.hand || blockedBy(world, caster, 'hands')) return `${name} has no free hand to cast with.`
  if (dailyLimit(caster) === 0) return `${name}’s Int of ${intOf(caster)} allows no casts: that takes 13 or more.`
  if (uses === 0) return `${name} has no spell uses left. A rest or a new adventure restores them.`
  if (today === 0)
    return `${name} has reached the daily limit of ${dailyLimit(caster)} for ${spell.name}. A night’s sleep with the spellbook restores it.`
  return beyondSorcery(world, spell)
}

const ddmChance = (terrible: number, number: number, die: number) =>
  terrible + (1 - terrible) * Math.min(1, number / die)

export function assess(world: World, cast: Cast<Argosa>): Checked {
  const { caster, spell, options } = cast
  const terms = [
    { label: 'Int', value: intOf(caster), rule: 'The check is a d20 at or under Int.' },
    { label: 'Arcane Lore', value: 1, rule: 'The skill adds 1, and a Magic User always has it.' },
    { label: 'modifier', value: options.number('mod') ?? 0, rule: 'The GM’s modifier.' },
  ].filter(({ value }) => value !== 0)
  const target = terms.reduce((total, { value }) => total + value, 0)
  const edge = edgeOf(cast)
  const odds = checkOdds(target, edge)
  const success = odds.Success + odds['Great Success']
  const danger = ddmChance(odds['Terrible Failure'], ddmNumber(world, caster), ddmDie(caster))
  const today = Math.max(0, dailyLimit(caster) - castsToday(caster, spell))
  const uses = usesAreLimited(world) ? caster.values.uses : Infinity
  return {
    refusal: refusalOf(world, cast, today, uses),
    check: {
      sum: { label: 'Target', total: target, terms },
      difficulty: target,
      base: intOf(caster) + 1,
      dice: edge ? 2 : 1,
      target,
      roll: wordCheck(target, edge),
      success,
      odds: [
        { label: 'Success', chance: success, tone: 'good' },
        { label: 'Great Success', chance: odds['Great Success'], tone: 'great' },
        { label: 'Terrible Failure', chance: odds['Terrible Failure'], tone: 'dire' },
        { label: 'DDM', chance: danger, tone: 'dire' },
      ],
    },
    remaining: `${Math.min(today, uses)} left`,
    limit: uses < today ? 'in all' : 'today',
    remainingHint:
      uses < today
        ? `Set by the ${plural(uses, 'spell use')} left this adventure`
        : `Set by the daily limit of ${dailyLimit(caster)}`,
    worn: castsToday(caster, spell) > 0 || uses < today,
  }
}

export const outlook: NonNullable<Game<Argosa>['outlook']> = (world, cast) => {
  const { success, target } = assess(world, cast).check
  const terrible = checkOdds(target, undefined)['Terrible Failure']
  const now = ddmNumber(world, cast.caster)
  return {
    dangerLabel: 'DDM',
    outlook: Array.from({ length: ddmRises(world) ? 6 : 1 }, (_, safe) => ({
      label: `DDM ${now + safe}`,
      success,
      danger: ddmChance(terrible, now + safe, ddmDie(cast.caster)),
      note: '',
    })),
    mishaps: mishapsInReach(world, DDM_SLOT),
  }
}
