import type { Spell } from '../../../../shared/library'
import { fold, plural } from '../../../../shared/text'
import type { Assessment, Cast, Game } from '../../model/game'
import { ruleOf } from '../../model/house-rules'
import type { World } from '../../engine/play'
import { blockedBy, is, itemsIn, stat, tallyOf } from '../../model/sheet'
import { mishapsInReach } from '../../magic/tables'
import { checkOdds, wordCheck, type Edge } from './check'
import { ddmNumber } from './ddm'
import { BEYOND_SORCERY, dailyLimit, DDM_RULE, DDM_SLOT, ddmDie, FORBIDDEN_RULE, USES_RULE } from './sheet'

export const usesAreLimited = (world: World): boolean => ruleOf(world, USES_RULE) === 'limited'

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
  const limits = [...BEYOND_SORCERY.map(({ id }) => id), ...itemsIn(ruleOf(world, FORBIDDEN_RULE))]
  const curing = (tag: string) => /^cur/i.test(tag)
  const tag = spell.tags.find((each) =>
    limits.some((limit) => stem(limit) === stem(each) && curing(limit) === curing(each)),
  )
  return tag && `${spell.name} is tagged “${tag}”, which is beyond mortal sorcery.`
}

function refusalOf(world: World, { caster, spell }: Cast, today: number, uses: number): string | undefined {
  const { name } = caster
  if (!is(caster, 'speech') || blockedBy(world, caster, 'speech'))
    return `${name} cannot speak, and casting needs clear speech.`
  if (!is(caster, 'hand') || blockedBy(world, caster, 'hands')) return `${name} has no free hand to cast with.`
  if (dailyLimit(caster) === 0) return `${name}’s Int of ${stat(caster, 'int')} allows no casts: that takes 13 or more.`
  if (today === 0)
    return `${name} has reached the daily limit of ${dailyLimit(caster)} for ${spell.name}. A night’s sleep with the spellbook restores it.`
  if (uses === 0) return `${name} has no spell uses left. A rest or a new adventure restores them.`
  return beyondSorcery(world, spell)
}

const ddmChance = (terrible: number, number: number, die: number) =>
  terrible + (1 - terrible) * Math.min(1, number / die)

export function assess(world: World, cast: Cast): Assessment {
  const { caster, spell, options } = cast
  const terms = [
    { label: 'Int', value: stat(caster, 'int'), rule: 'The check is a d20 at or under Int.' },
    { label: 'Arcane Lore', value: 1, rule: 'The skill adds 1, and a Magic User always has it.' },
    { label: 'modifier', value: options.number('mod') ?? 0, rule: 'The GM’s modifier.' },
  ].filter(({ value }) => value !== 0)
  const target = terms.reduce((total, { value }) => total + value, 0)
  const odds = checkOdds(target, edgeOf(cast))
  const success = odds.Success + odds['Great Success']
  const { casts } = tallyOf(caster, spell)
  const today = Math.max(0, dailyLimit(caster) - casts)
  const uses = usesAreLimited(world) ? stat(caster, 'uses') : Infinity
  return {
    refusal: refusalOf(world, cast, today, uses),
    sum: { label: 'Target', total: target, terms },
    difficulty: target,
    base: stat(caster, 'int') + 1,
    roll: wordCheck(target, edgeOf(cast)),
    success,
    odds: [
      { label: 'Success', chance: success, tone: 'good' },
      { label: 'Great Success', chance: odds['Great Success'], tone: 'great' },
      { label: 'Terrible Failure', chance: odds['Terrible Failure'], tone: 'dire' },
      {
        label: 'DDM',
        chance: ddmChance(odds['Terrible Failure'], ddmNumber(world, caster), ddmDie(caster)),
        tone: 'dire',
      },
    ],
    remaining: `${Math.min(today, uses)} left`,
    limit: uses < today ? 'in all' : 'today',
    remainingHint:
      uses < today
        ? `Set by the ${plural(uses, 'spell use')} left this adventure`
        : `Set by the daily limit of ${dailyLimit(caster)}`,
    worn: casts > 0 || uses < today,
  }
}

export const outlook: NonNullable<Game['outlook']> = (world, cast) => {
  const { success, difficulty } = assess(world, cast)
  const terrible = checkOdds(difficulty, undefined)['Terrible Failure']
  const now = ddmNumber(world, cast.caster)
  return {
    dangerLabel: 'DDM',
    outlook: Array.from({ length: ruleOf(world, DDM_RULE) === 'rising' ? 6 : 1 }, (_, safe) => ({
      label: `DDM ${now + safe}`,
      success,
      danger: ddmChance(terrible, now + safe, ddmDie(cast.caster)),
      note: '',
    })),
    mishaps: mishapsInReach(world, DDM_SLOT),
  }
}
