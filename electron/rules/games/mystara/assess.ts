import { mishapsInReach, plural, ruleOf, type Cast, type Checked, type Game, type World } from '../../kit'
import { begunBy } from './effect-data'
import { poolOdds } from './pool'
import { BOTCH_COST, BOTCH_SLOT, type Mage, type Mystara } from './sheet'
import { castingPool } from './wounds'

export const EASIEST = 3
export const HARDEST = 10
const MOST_HELD = 4

export const botchCost = (world: World, dice: number): number => dice + (ruleOf(world, BOTCH_COST) === 'dice' ? 0 : 1)

export function beyondArete({ name, values: { arete } }: Mage, spell: Mystara['spell']): string | undefined {
  const { level } = spell.values
  return level > arete ? `${spell.name} is level ${level}, above ${name}’s Arete of ${arete}.` : undefined
}

export const targetCount = ({ options }: Cast): number =>
  Math.max(options.number('targets') ?? 1, options.list('on').length)

function standingTerms({ caster, spell }: Cast<Mystara>, targets: number) {
  const armour = { label: 'armour', value: caster.values.armour, rule: 'Armour hampers casting.' }
  if (spell.tags.includes('per-target'))
    return [
      { label: 'base', value: 5, rule: 'This spell has a difficulty of its own, in place of level and Arete.' },
      { label: targets > 1 ? 'targets' : 'target', value: targets, rule: 'One for each creature, up to four.' },
      armour,
    ]
  return [
    { label: 'base', value: 7, rule: 'Every spell starts here.' },
    { label: 'level', value: spell.values.level, rule: 'The spell’s level is added.' },
    { label: 'Arete', value: -caster.values.arete, rule: 'The caster’s Arete is taken off.' },
    armour,
  ]
}

function passingTerms(world: World, { caster, spell, options }: Cast<Mystara>) {
  const begun = begunBy(world, caster)
  const taken = begun?.spell === spell.id ? begun.data.taken : 0
  return [
    { label: 'modifier', value: options.number('mod') ?? 0, rule: 'The GM’s modifier.' },
    { label: 'wounds while casting', value: taken, rule: 'One for each health level lost since it was begun.' },
  ]
}

const addedUp = (terms: { value: number }[]) => terms.reduce((total, { value }) => total + value, 0)

function refusalOf(world: World, cast: Cast<Mystara>): string | undefined {
  const { caster, spell, options } = cast
  const begun = begunBy(world, caster)
  if (begun && begun.spell !== spell.id)
    return `${caster.name} is still casting ${begun.name}. Resolve or abandon that first.`
  if (castingPool(caster) === 0) return `${caster.name}’s wounds leave no dice to roll.`
  if (spell.tags.includes('per-target') && targetCount(cast) > MOST_HELD)
    return `${spell.name} takes at most ${MOST_HELD} targets.`
  if (options.flag('reversed') && !spell.values.reverse) return `${spell.name} has no reversed form.`
  return beyondArete(caster, spell)
}

export function assess(world: World, cast: Cast<Mystara>): Checked {
  const terms = [...standingTerms(cast, targetCount(cast)), ...passingTerms(world, cast)].filter(
    ({ value }) => value !== 0,
  )
  const total = addedUp(terms)
  const dice = castingPool(cast.caster)
  const difficulty = Math.max(EASIEST, total)
  const base = Math.max(EASIEST, addedUp(standingTerms(cast, 1)))
  const { willpower } = cast.caster.values
  const [free, wild] = [total < EASIEST, total > HARDEST]
  const { success, botch } = wild ? { success: 0, botch: 0 } : poolOdds(world, dice, difficulty)
  return {
    refusal: refusalOf(world, cast),
    check: {
      sum: { label: 'Difficulty', total, terms },
      difficulty,
      base,
      dice,
      target: difficulty,
      roll: wild ? `Difficulty ${total}: control is lost, with no roll` : `${dice}d10 at difficulty ${difficulty}`,
      brief: { dice: `${dice}d10`, needs: wild ? 'no control' : `${difficulty}+` },
      success,
      odds: [
        { label: 'Success', chance: success, tone: 'good' },
        { label: 'Failure', chance: Math.max(0, 1 - success - botch), tone: 'bad' },
        { label: 'Botch', chance: botch, tone: 'dire' },
      ],
    },
    remaining: free ? 'free' : `${willpower} left`,
    remainingOfAll: free ? 'free' : `${plural(willpower, 'cast')} left`,
    remainingHint: free
      ? 'The sum is under 3, so a success costs no Willpower'
      : 'Successful casts that the Willpower left pays for; beyond that, each costs an aggravated wound',
    worn: difficulty !== base || (!free && willpower === 0),
  }
}

export const outlook: NonNullable<Game<Mystara>['outlook']> = (world, cast) => {
  const { success, odds, sum, dice } = assess(world, cast).check
  const { willpower } = cast.caster.values
  const steps = sum.total < EASIEST ? 1 : Math.min(willpower + 1, 6)
  return {
    dangerLabel: 'Botch',
    outlook: Array.from({ length: steps }, (_, spent) => {
      const wounds = botchCost(world, dice) - (willpower - spent)
      const danger = odds.at(-1)?.chance ?? 0
      return {
        label: `Willpower ${willpower - spent}`,
        success,
        danger,
        note: wounds > 0 ? `Botch: ${wounds} aggravated` : '',
      }
    }),
    mishaps: mishapsInReach(world, BOTCH_SLOT),
  }
}
