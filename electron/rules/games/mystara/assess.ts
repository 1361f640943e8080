import type { Spell } from '../../../../shared/library'
import type { Assessment, Cast, Game } from '../../model/game'
import { ruleOf } from '../../model/house-rules'
import type { World } from '../../engine/play'
import { stat } from '../../model/sheet'
import type { Character } from '../../model/state'
import { mishapsInReach } from '../../magic/tables'
import { poolOdds } from './pool'
import { BOTCH_COST, BOTCH_SLOT, levelOf } from './sheet'
import { pendingOf, poolOf } from './wounds'

export const EASIEST = 3
export const HARDEST = 10
const MOST_HELD = 4

export const castingPool = (mage: Character): number => poolOf(mage, 'int', 'spellcasting')

export const botchCost = (world: World, dice: number): number => dice + (ruleOf(world, BOTCH_COST) === 'dice' ? 0 : 1)

export const beyondArete = (mage: Character, spell: Spell): string | undefined =>
  levelOf(spell) > stat(mage, 'arete')
    ? `${spell.name} is level ${levelOf(spell)}, above ${mage.name}’s Arete of ${stat(mage, 'arete')}.`
    : undefined

const targetCount = ({ options }: Cast) => Math.max(options.number('targets') ?? 1, options.list('on').length)

function difficultyTerms(world: World, cast: Cast) {
  const { caster, spell, options } = cast
  const own = spell.tags.includes('per-target')
    ? [
        { label: 'base', value: 5, rule: 'This spell has a difficulty of its own, in place of level and Arete.' },
        {
          label: targetCount(cast) > 1 ? 'targets' : 'target',
          value: targetCount(cast),
          rule: 'One for each creature, up to four.',
        },
      ]
    : [
        { label: 'base', value: 7, rule: 'Every spell starts here.' },
        { label: 'level', value: levelOf(spell), rule: 'The spell’s level is added.' },
        { label: 'Arete', value: -stat(caster, 'arete'), rule: 'The caster’s Arete is taken off.' },
      ]
  const begun = pendingOf(world, 'begun', caster).find((effect) => effect.spell === spell.id)
  const standing = [...own, { label: 'armour', value: stat(caster, 'armour'), rule: 'Armour hampers casting.' }]
  const passing = [
    { label: 'modifier', value: options.number('mod') ?? 0, rule: 'The GM’s modifier.' },
    {
      label: 'wounds while casting',
      value: Number(begun?.data.taken ?? 0),
      rule: 'One for each health level lost since it was begun.',
    },
  ]
  return { standing, terms: [...standing, ...passing].filter(({ value }) => value !== 0) }
}

const totalOf = (terms: { value: number }[]) => terms.reduce((total, { value }) => total + value, 0)

function refusalOf(world: World, cast: Cast): string | undefined {
  const { caster, spell, options } = cast
  const other = pendingOf(world, 'begun', caster).find((effect) => effect.spell !== spell.id)
  if (other) return `${caster.name} is still casting ${other.name}. Resolve or abandon that first.`
  if (castingPool(caster) === 0) return `${caster.name}’s wounds leave no dice to roll.`
  if (spell.tags.includes('per-target') && targetCount(cast) > MOST_HELD)
    return `${spell.name} takes at most ${MOST_HELD} targets.`
  if (options.flag('reversed') && !spell.values.reverse) return `${spell.name} has no reversed form.`
  return beyondArete(caster, spell)
}

export function assess(world: World, cast: Cast): Assessment {
  const { standing, terms } = difficultyTerms(world, cast)
  const total = totalOf(terms)
  const [dice, difficulty, base] = [
    castingPool(cast.caster),
    Math.max(EASIEST, total),
    Math.max(EASIEST, totalOf(standing)),
  ]
  const willpower = stat(cast.caster, 'willpower')
  const [free, wild] = [total < EASIEST, total > HARDEST]
  const { success, botch } = wild ? { success: 0, botch: 0 } : poolOdds(world, dice, difficulty)
  return {
    refusal: refusalOf(world, cast),
    sum: { label: 'Difficulty', total, terms },
    difficulty,
    base,
    roll: wild ? `difficulty ${total}: control is lost, with no roll` : `${dice}d10 at difficulty ${difficulty}`,
    success,
    odds: [
      { label: 'Success', chance: success, tone: 'good' },
      { label: 'Failure', chance: Math.max(0, 1 - success - botch), tone: 'bad' },
      { label: 'Botch', chance: botch, tone: 'dire' },
    ],
    remaining: free ? 'free' : `${willpower} left`,
    remainingHint: free
      ? 'The sum is under 3, so a success costs no Willpower'
      : 'Successful casts that the Willpower left pays for; beyond that, each costs an aggravated wound',
    worn: difficulty !== base || (!free && willpower === 0),
  }
}

export const outlook: NonNullable<Game['outlook']> = (world, cast) => {
  const { success, odds, sum } = assess(world, cast)
  const willpower = stat(cast.caster, 'willpower')
  const steps = sum.total < EASIEST ? 1 : Math.min(willpower + 1, 6)
  return {
    dangerLabel: 'Botch',
    outlook: Array.from({ length: steps }, (_, spent) => {
      const wounds = botchCost(world, castingPool(cast.caster)) - (willpower - spent)
      const note = wounds > 0 ? `Botch: ${wounds} aggravated` : ''
      return { label: `Willpower ${willpower - spent}`, success, danger: odds.at(-1)?.chance ?? 0, note }
    }),
    mishaps: mishapsInReach(world, BOTCH_SLOT),
  }
}
