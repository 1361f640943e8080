import {
  allSteps,
  capitalised,
  fold,
  LIMITS,
  numberField,
  textField,
  toggleField,
  type Declaration,
  type DeclaredNumber,
  type DeclaredPool,
  type Field,
  type Memory,
  type Reset,
  type TableSlot,
} from '../../kit'

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

const LARGEST = LIMITS.number

export const keyOf = ({ name }: { name: string }): string => fold(name)
export const ceilingKeyOf = (pool: DeclaredPool): string => `max${capitalised(keyOf(pool))}`
export const levelKeyOf = (pool: DeclaredPool, level: number): string => `${keyOf(pool)}${level}`
export const spentKeyOf = (pool: DeclaredPool): string => `${keyOf(pool)} spent`
export const lockKeyOf = (until: Reset): string => `locked until ${until}`
export const raisedKeyOf = ({ number, until }: { number: string; until: Reset }): string =>
  `${fold(number)} raised until ${until}`

/** Every caster has these, whatever is declared. */
export const COMMON_FIELDS = [
  numberField('level', 'Level', [1, 1, 99], { aliases: ['lvl'] }),
  numberField('hp', 'HP', [0, 10, LARGEST], { running: true }),
  numberField('maxHp', 'Max HP', [1, 10, LARGEST]),
]

export const FOCUS = toggleField('focus', 'Needs focus', false, {
  aliases: ['concentration'],
  hint: 'A caster holds one such spell at a time, and damage may break it.',
})

export const slotOf = ({ id, name }: Declaration, table = 'book'): TableSlot => ({
  id,
  label: `${name} mishap table`,
  dice: '1d20',
  default: table,
})

const uniqueBy = <T>(items: T[], key: (item: T) => string) => [
  ...new Map(items.map((item) => [key(item), item])).values(),
]

export const raisesIn = (declaration: Declaration) =>
  uniqueBy(
    allSteps(declaration).filter((step) => step.do === 'raise'),
    raisedKeyOf,
  )

export const locksIn = (declaration: Declaration): Reset[] => [
  ...new Set(allSteps(declaration).flatMap((step) => (step.do === 'lock' ? [step.until] : []))),
]

/** A name that both have, such as `level`, means the spell's number when it is raised. */
export const spellNumberNamed = ({ spellNumbers }: Declaration, name: string): DeclaredNumber | undefined =>
  spellNumbers.find((number) => keyOf(number) === fold(name))

/** `3/2/1` as the count for each level. `undefined` if it is not written so. */
export function parseLevels(text: string): number[] | undefined {
  const counts = text.split(/[\s/,]+/).filter(Boolean)
  return counts.length <= SPELL_LEVELS.length && counts.every((count) => /^\d\d?$/.test(count))
    ? counts.map(Number)
    : undefined
}

const fieldOfNumber = (number: DeclaredNumber, casters?: boolean) =>
  numberField(keyOf(number), capitalised(number.name), [number.min, number.start, number.max], { casters })

function poolFields(pool: DeclaredPool): Field[] {
  const [key, label] = [keyOf(pool), capitalised(pool.name)]
  const left = (leftKey: string, leftLabel: string) =>
    numberField(leftKey, leftLabel, [0, 0, LARGEST], { casters: true, running: true })
  if (pool.per === 'spell') return []
  if (pool.per === 'level') {
    const counts = {
      ...textField(key, label, { casters: true, hint: 'For each level from the first: 3/2/1' }),
      default: pool.ceiling,
    }
    return [counts, ...SPELL_LEVELS.map((level) => left(levelKeyOf(pool, level), `${label} (level ${level})`))]
  }
  const ceiling = numberField(ceilingKeyOf(pool), `Max ${label}`, [0, Number(pool.ceiling), LARGEST], { casters: true })
  return pool.ownCeiling ? [left(key, label), ceiling] : [left(key, label)]
}

/** The raises to a caster's own numbers, each kept as a meter of how far it has gone up. */
export const casterRaises = (declaration: Declaration) =>
  raisesIn(declaration).filter(({ number }) => !spellNumberNamed(declaration, number))

export function casterFields(declaration: Declaration): Field[] {
  const raised = casterRaises(declaration).map((raise) =>
    numberField(raisedKeyOf(raise), `${capitalised(raise.number)} raised`, [0, 0, 99], {
      casters: true,
      running: true,
    }),
  )
  const own = declaration.casterNumbers.map((number) => fieldOfNumber(number, true))
  return [...own, ...COMMON_FIELDS, ...declaration.pools.flatMap(poolFields), ...raised]
}

export const spellFields = ({ spellNumbers }: Declaration): Field[] => [
  ...spellNumbers.map((number) => fieldOfNumber(number)),
  FOCUS,
]

export function memoryOf(declaration: Declaration): Memory[] {
  const locks = locksIn(declaration).map((until): Memory => ({
    key: lockKeyOf(until),
    default: false,
    resetBy: until,
    label: ({ name }) => `locked out of ${name}`,
  }))
  const raises = raisesIn(declaration)
    .filter(({ number }) => spellNumberNamed(declaration, number))
    .map((raise): Memory => ({
      key: raisedKeyOf(raise),
      default: 0,
      resetBy: raise.until,
      label: ({ name }) => `${name} ${fold(raise.number)}`,
      base: ({ values }) => Number(values[fold(raise.number)]),
    }))
  const spent = declaration.pools
    .filter(({ per }) => per === 'spell')
    .map((pool): Memory => ({
      key: spentKeyOf(pool),
      default: 0,
      resetBy: pool.refill,
      label: ({ name }) => `${name} ${spentKeyOf(pool)}`,
    }))
  return [...locks, ...raises, ...spent]
}
