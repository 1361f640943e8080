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
  type Play,
  type Pool,
  type Procedure,
  type Spell,
} from '../../kit'
import { variablesOf, workedOut } from './numbers'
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

/** The levels whose slots could pay for the cast, lowest first, each with how many times it could. */
export function usableLevels(
  declaration: Declaration,
  pool: DeclaredPool,
  { caster, spell, options }: Cast,
  cost: number,
) {
  const chosen = options.number('slot')
  return SPELL_LEVELS.filter((level) => level >= levelOfSpell(declaration, spell) && (chosen ?? level) === level)
    .map((level) => ({ level, casts: Math.floor((numberOf(caster, levelKeyOf(pool, level)) ?? 0) / cost) }))
    .filter(({ casts }) => casts > 0)
}

/** How many times the pool could pay that cost for this spell. */
export function castsPaidFor(declaration: Declaration, pool: DeclaredPool, cast: Cast, cost: number): number {
  const { caster, spell } = cast
  if (cost <= 0 || (pool.per === 'level' && levelOfSpell(declaration, spell) <= 0)) return Infinity
  if (pool.per === 'level')
    return usableLevels(declaration, pool, cast, cost).reduce((all, { casts }) => all + casts, 0)
  if (pool.per === 'caster') return Math.floor((numberOf(caster, keyOf(pool)) ?? 0) / cost)
  const ceiling = workedOut(declaration, pool.ceiling, variablesOf(declaration, caster, spell, true))
  return Math.max(0, Math.floor((ceiling - Number(caster.spells[spell.id]?.[spentKeyOf(pool)] ?? 0)) / cost))
}

/** A slot of the spell's own level is taken without a word. A higher one is the GM's choice. */
function* chooseLevel(
  declaration: Declaration,
  pool: DeclaredPool,
  cast: Cast,
  cost: number,
): Procedure<number | undefined> {
  const levels = usableLevels(declaration, pool, cast, cost).map(({ level }) => level)
  const [lowest] = levels
  const own = levelOfSpell(declaration, cast.spell)
  if (lowest === undefined || cast.options.has('slot')) return lowest
  if (lowest === own && !(levels.length > 1 && (yield* offer('higher', 'Use a higher level')))) return lowest
  const options = levels
    .filter((level) => level > own)
    .map((level) => ({ id: `level${level}`, label: `Level ${level}` }))
  const prompt =
    lowest === own
      ? say`Which level does ${cast.caster} use?`
      : say`${cast.caster} has no level ${own} ${keyOf(pool)} left. Use a higher one?`
  return Number((yield* choose('level', prompt, lowest === own ? options : [...options, CANCEL])).slice('level'.length))
}

export function* spend(play: Play, declaration: Declaration, pool: DeclaredPool, cast: Cast, cost: number): Procedure {
  const { caster, spell } = cast
  if (castsPaidFor(declaration, pool, cast, cost) === Infinity) return
  if (pool.per === 'caster') adjust(play, caster, keyOf(pool), -cost)
  else if (pool.per === 'spell')
    remember(play, caster, spell, spentKeyOf(pool), Number(caster.spells[spell.id]?.[spentKeyOf(pool)] ?? 0) + cost)
  else {
    const level = yield* chooseLevel(declaration, pool, cast, cost)
    if (level) adjust(play, caster, levelKeyOf(pool, level), -cost)
  }
}
