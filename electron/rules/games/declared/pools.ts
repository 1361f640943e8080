import {
  adjust,
  CANCEL,
  choose,
  fold,
  LIMITS,
  numberOf,
  offer,
  remember,
  say,
  type Cast,
  type Character,
  type Declaration,
  type DeclaredPool,
  type DeclaredStep,
  type Play,
  type Pool,
  type Procedure,
  type Spell,
  type Variables,
} from '../../kit'
import { isSuccess } from './check'
import { raisedVariable, variablesOf, workedOut } from './numbers'
import {
  casterRaises,
  ceilingKeyOf,
  keyOf,
  levelKeyOf,
  parseLevels,
  raisedKeyOf,
  SPELL_LEVELS,
  spentKeyOf,
} from './sheet'

export const poolNamed = ({ pools }: Declaration, name: string): DeclaredPool | undefined =>
  pools.find((pool) => keyOf(pool) === fold(name))

export const levelCeiling = (pool: DeclaredPool, caster: Character, level: number): number =>
  parseLevels(String(caster.values[keyOf(pool)] ?? ''))?.[level - 1] ?? 0

function metersFor(declaration: Declaration, pool: DeclaredPool): Pool[] {
  const refills = { [pool.refill]: 'whole' } as const
  if (pool.per === 'spell') return []
  if (pool.per === 'level')
    return SPELL_LEVELS.map((level) => {
      const [key, ceiling] = [levelKeyOf(pool, level), (caster: Character) => levelCeiling(pool, caster, level)]
      return { key, ceiling, refills, applies: (_, caster) => ceiling(caster) > 0 || Boolean(numberOf(caster, key)) }
    })
  const [key, ceilingKey] = [keyOf(pool), ceilingKeyOf(pool)]
  if (pool.ownCeiling) return [{ key, ceilingKey, ceiling: (caster) => numberOf(caster, ceilingKey) ?? 0, refills }]
  const worked = (caster: Character) =>
    workedOut(declaration, pool.ceiling, variablesOf(declaration, caster, undefined, true))
  return [{ key, ceiling: (caster) => Math.max(0, Math.min(LIMITS.number, worked(caster))), refills }]
}

export function poolsOf(declaration: Declaration): Pool[] {
  const raised = casterRaises(declaration).map((raise): Pool => {
    const key = raisedKeyOf(raise)
    return {
      key,
      ceiling: () => 10,
      rises: true,
      refills: { [raise.until]: 'whole' },
      applies: (_, caster) => Boolean(numberOf(caster, key)),
    }
  })
  return [
    { key: 'hp', ceilingKey: 'maxHp', ceiling: (character) => numberOf(character, 'maxHp') ?? 0, vital: true },
    ...declaration.pools.flatMap((pool) => metersFor(declaration, pool)),
    ...raised,
  ]
}

export const levelOfSpell = ({ spellNumbers: [first] }: Declaration, spell: Spell): number =>
  Number(first ? spell.values[keyOf(first)] : 0)

/** The levels whose slots the cast may use, lowest first, each with how many are left. */
function slotsFor(declaration: Declaration, pool: DeclaredPool, { caster, spell, options }: Cast) {
  const chosen = options.number('slot')
  const levels = SPELL_LEVELS.filter(
    (level) => level >= levelOfSpell(declaration, spell) && (chosen ?? level) === level,
  )
  return levels.map((level) => ({ level, left: numberOf(caster, levelKeyOf(pool, level)) ?? 0 }))
}

/** What the pool has left for this cast. A cost is paid from one of these, and never shared between two. */
function leftIn(declaration: Declaration, pool: DeclaredPool, cast: Cast): number[] {
  const { caster, spell } = cast
  if (pool.per === 'level') return slotsFor(declaration, pool, cast).map(({ left }) => left)
  if (pool.per === 'caster') return [numberOf(caster, keyOf(pool)) ?? 0]
  const ceiling = workedOut(declaration, pool.ceiling, variablesOf(declaration, caster, spell, true))
  return [Math.max(0, ceiling - Number(caster.spells[spell.id]?.[spentKeyOf(pool)] ?? 0))]
}

const isFree = (declaration: Declaration, pool: DeclaredPool, spell: Spell) =>
  pool.per === 'level' && levelOfSpell(declaration, spell) <= 0

export const plainSuccess = ({ outcomes }: Declaration): DeclaredStep[] =>
  (outcomes.find(({ tone }) => tone === 'good') ?? outcomes.find(isSuccess) ?? outcomes[0])?.steps ?? []

export const amountsOf = (declaration: Declaration, pool: DeclaredPool, steps: DeclaredStep[]): string[] =>
  steps.flatMap((step) => (step.do === 'spend' && poolNamed(declaration, step.pool) === pool ? step.amount : []))

export const costOf = (
  declaration: Declaration,
  pool: DeclaredPool,
  steps: DeclaredStep[],
  variables: Variables,
): number =>
  amountsOf(declaration, pool, steps).reduce((all, amount) => all + workedOut(declaration, amount, variables), 0)

/** The numbers as they will be once these steps have raised them. */
function afterRaises(declaration: Declaration, steps: DeclaredStep[], variables: Variables): Variables {
  const raised = { ...variables }
  for (const { number, by } of steps.filter((step) => step.do === 'raise')) {
    const variable = raisedVariable(declaration, number)
    raised[variable] = (raised[variable] ?? 0) + workedOut(declaration, by, variables)
  }
  return raised
}

/** Casts are counted one by one this far, as each may raise the cost of the next. Past it the cost is taken to stay. */
const MOST_COUNTED = 100

/**
 * How many plain successes in a row the pool could pay for, the first at that cost. A pool that only other outcomes
 * spend sets no limit until it is empty.
 */
export function castsPaidFor(declaration: Declaration, pool: DeclaredPool, cast: Cast, firstCost: number): number {
  if (isFree(declaration, pool, cast.spell)) return Infinity
  const steps = plainSuccess(declaration)
  const left = leftIn(declaration, pool, cast)
  let variables = variablesOf(declaration, cast.caster, cast.spell)
  const isAtStake = declaration.outcomes.some((outcome) => costOf(declaration, pool, outcome.steps, variables) > 0)
  if (isAtStake && left.every((each) => each === 0)) return 0

  let [casts, cost] = [0, firstCost]
  for (; casts < MOST_COUNTED && steps.some((step) => step.do === 'raise'); casts++) {
    const payer = left.findIndex((each) => each >= cost)
    if (payer < 0) break
    left[payer] = (left[payer] ?? 0) - Math.max(0, cost)
    variables = afterRaises(declaration, steps, variables)
    cost = costOf(declaration, pool, steps, variables)
  }
  if (cost <= 0) return Infinity
  casts += left.reduce((all, each) => all + Math.floor(each / cost), 0)
  return steps.some((step) => step.do === 'lock') ? Math.min(1, casts) : casts
}

/** A slot of the spell's own level is taken without a word. A higher one is the GM's choice. */
function* chooseLevel(
  declaration: Declaration,
  pool: DeclaredPool,
  cast: Cast,
  cost: number,
): Procedure<number | undefined> {
  const levels = slotsFor(declaration, pool, cast).flatMap(({ level, left }) => (left >= cost ? level : []))
  const [lowest] = levels
  const own = levelOfSpell(declaration, cast.spell)
  if (lowest === undefined || cast.options.has('slot')) return lowest
  if (lowest === own && !(levels.length > 1 && (yield* offer('higher', 'Use a higher level')))) return lowest
  const higher = levels.filter((level) => level > own)
  // A plain yes takes the lowest of them.
  const options = higher.map((level, index) => ({ id: index === 0 ? 'yes' : `level${level}`, label: `Level ${level}` }))
  const prompt =
    lowest === own
      ? say`Which level does ${cast.caster} use?`
      : say`${cast.caster} has no level ${own} ${keyOf(pool)} left. Use a higher one?`
  const chosen = yield* choose('level', prompt, lowest === own ? options : [...options, CANCEL])
  return higher[options.findIndex(({ id }) => id === chosen)]
}

export function* spend(play: Play, declaration: Declaration, pool: DeclaredPool, cast: Cast, cost: number): Procedure {
  const { caster, spell } = cast
  if (cost <= 0 || isFree(declaration, pool, spell)) return
  if (pool.per === 'caster') adjust(play, caster, keyOf(pool), -cost)
  else if (pool.per === 'spell')
    remember(play, caster, spell, spentKeyOf(pool), Number(caster.spells[spell.id]?.[spentKeyOf(pool)] ?? 0) + cost)
  else {
    const level = yield* chooseLevel(declaration, pool, cast, cost)
    if (level) adjust(play, caster, levelKeyOf(pool, level), -cost)
  }
}
