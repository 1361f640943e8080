import {
  formatDice,
  hasDice,
  refuse,
  RESET_WORDS,
  type Assessment,
  type Cast,
  type Checked,
  type Declaration,
} from '../../kit'
import { chanceOf, diceOf, isSuccess, wordNeeds, type DeclaredCheck } from './check'
import { formulaIn, variablesOf, workedOut } from './numbers'
import { amountsOf, castsPaidFor, costOf, levelOfSpell, plainSuccess } from './pools'
import { keyOf, lockKeyOf, locksIn } from './sheet'

function checkOf(
  declaration: Declaration,
  declared: DeclaredCheck,
  { caster, spell, options }: Cast,
): Checked['check'] {
  const variables = variablesOf(declaration, caster, spell)
  const target = workedOut(declaration, declared.target, variables)
  const added = workedOut(declaration, declared.bonus, variables)
  // A modifier always helps when it is above 0, whichever way the check is rolled.
  const helped = (options.number('mod') ?? 0) * (declared.way === 'over' ? -1 : 1)
  const needs = target - added + helped
  const terms = [
    { label: 'target', value: target, rule: `The target is ${declared.target}.` },
    { label: 'bonus', value: -added, rule: `The roll adds ${declared.bonus}, so the dice need that much less.` },
    { label: 'modifier', value: helped, rule: 'The GM’s modifier.' },
  ].filter(({ value }, index) => index === 0 || value !== 0)
  const fresh = variablesOf(declaration, caster, spell, true)
  const dice = diceOf(declared)
  const success = chanceOf(declaration, declared, needs, isSuccess)
  const [rolled, needed] = [formatDice(dice).replace(/^1d/, 'd'), wordNeeds(declaration, declared, needs)]
  const plain = declaration.outcomes.filter(({ tone }) => tone === 'good')
  // One plain success goes without saying, unless another outcome has taken its word.
  const rest = declaration.outcomes.filter((outcome) => outcome !== plain[0])
  const hasOneSuccess = plain.length === 1 && rest.every(({ name }) => name !== 'Success')
  const others = hasOneSuccess ? rest : declaration.outcomes
  return {
    sum: { label: 'Target', total: needs, terms },
    difficulty: needs,
    base: workedOut(declaration, declared.target, fresh) - workedOut(declaration, declared.bonus, fresh),
    dice: dice.count,
    target: needs,
    roll: `${rolled}, ${needed}`,
    brief: { dice: rolled, needs: needed.replace('needs ', '') },
    success,
    odds: [
      { label: hasOneSuccess ? 'Success' : 'Any success', chance: success, tone: 'good' },
      ...others.map((outcome) => ({
        label: outcome.name,
        chance: chanceOf(declaration, declared, needs, (each) => each === outcome),
        tone: outcome.tone,
      })),
    ],
  }
}

/** For each pool, the casts that it pays for. A cast is allowed only if its plainest success can be paid for. */
function castsLeft(declaration: Declaration, cast: Cast) {
  const steps = plainSuccess(declaration)
  const variables = variablesOf(declaration, cast.caster, cast.spell)
  const limits = declaration.pools.map((pool) => {
    const cost = costOf(declaration, pool, steps, variables)
    const isRolled = amountsOf(declaration, pool, steps).some((amount) => hasDice(formulaIn(declaration, amount)))
    return { pool, cost, isRolled, casts: castsPaidFor(declaration, pool, cast, cost) }
  })
  return limits.filter(({ casts }) => casts < Infinity).toSorted((a, b) => a.casts - b.casts)[0]
}

function wordCost({ pool, cost, isRolled }: NonNullable<ReturnType<typeof castsLeft>>): string {
  const amount = isRolled ? `at least ${cost}` : cost
  if (cost === 0) return `A cast needs some ${keyOf(pool)} to put at stake`
  if (pool.per === 'level') return `Each takes ${amount} of the ${keyOf(pool)} of its level, or of a higher one`
  return `Each costs ${amount} of ${pool.per === 'spell' ? 'its' : 'the'} ${keyOf(pool)}`
}

export function assess(declaration: Declaration, cast: Cast): Assessment {
  const { caster, spell } = cast
  const memory = caster.spells[spell.id] ?? {}
  const lock = locksIn(declaration).find((until) => memory[lockKeyOf(until)])
  const limit = castsLeft(declaration, cast)
  const common = {
    ...(declaration.check && { check: checkOf(declaration, declaration.check, cast) }),
    worn: Object.values(memory).some(Boolean),
  }
  if (lock) {
    const until = RESET_WORDS[lock]
    return {
      ...common,
      refusal: `${spell.name} is locked for ${caster.name} until ${until}.`,
      remaining: 'locked',
      spent: true,
      remainingHint: `Until ${until}`,
    }
  }
  const level = levelOfSpell(declaration, spell)
  if ((cast.options.number('slot') ?? level) < level)
    refuse(`${spell.name} is of level ${level}, and cannot be cast from a lower one.`)
  if (!limit) {
    const remaining = declaration.pools.length > 0 && !declaration.check ? 'free' : 'ready'
    return { ...common, remaining, remainingHint: 'A success costs nothing' }
  }
  const spent = `${caster.name} has too few ${keyOf(limit.pool)} left for ${spell.name}. They come back with ${RESET_WORDS[limit.pool.refill]}.`
  return {
    ...common,
    ...(limit.casts === 0 && { refusal: spent, spent: true, worn: true }),
    remaining: `${limit.isRolled && limit.casts > 0 ? 'up to ' : ''}${limit.casts} left`,
    remainingHint: wordCost(limit),
  }
}
