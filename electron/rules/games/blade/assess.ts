import { listOf, rowOdds, tableIn, type Cast, type Checked, type Game, type World } from '../../kit'
import { chanceForcingKills, chanceOf, succeeded, targetFor, wordTarget } from './check'
import { memoryOf, MISHAP_SLOT, type Blade } from './sheet'

const CASTS_AHEAD = 6
/** Past this many casts only a double 1 is left, and it adds nothing that one decimal shows. */
const CASTS_COUNTED = 40

const castTarget = ({ caster, options }: Cast<Blade>, difficulty: number): number =>
  targetFor(caster, difficulty, options.number('mod'))

function castsBeforeFailure(target: number): number {
  let expected = 0
  for (let cast = 0, unbroken = 1; cast < CASTS_COUNTED && unbroken > 1e-4; cast++) {
    unbroken *= chanceOf(target - cast, succeeded)
    expected += unbroken
  }
  return expected
}

function difficultySum({ caster, spell, options }: Cast<Blade>): Checked['check']['sum'] {
  const { casts } = memoryOf(caster, spell)
  const own = spell.values.difficulty + casts
  const situational = options.number('difficulty') ?? 0
  if (situational > own) {
    const rule = `Only the highest difficulty counts, and the spell’s is ${own}.`
    return { label: 'Difficulty', total: situational, terms: [{ label: 'situation', value: situational, rule }] }
  }
  const base = { label: 'base', value: spell.values.difficulty, rule: 'The spell’s own difficulty.' }
  const rule = 'One for each cast since eight unbroken hours of sleep.'
  const earlier = { label: casts > 1 ? 'earlier casts' : 'earlier cast', value: casts, rule }
  return { label: 'Difficulty', total: own, terms: casts > 0 ? [base, earlier] : [base] }
}

export function assess(_: World, cast: Cast<Blade>): Checked {
  const { caster, spell } = cast
  const { casts, locked } = memoryOf(caster, spell)
  const sum = difficultySum(cast)
  const target = castTarget(cast, sum.total)
  const success = chanceOf(target, succeeded)
  const expected = castsBeforeFailure(target).toFixed(1)
  return {
    refusal: locked
      ? `${spell.name} is locked for ${caster.name} until the next day starts, because it failed.`
      : undefined,
    check: {
      sum,
      difficulty: sum.total,
      base: spell.values.difficulty,
      dice: 2,
      target,
      roll: `2d6, ${wordTarget(target)}`,
      brief: { dice: '2d6', needs: wordTarget(target).replace('needs ', ''), cause: `difficulty ${sum.total}` },
      success,
      odds: [
        { label: 'Success', chance: success, tone: 'good' },
        { label: 'Critical Success', chance: chanceOf(target, (check) => check === 'criticalSuccess'), tone: 'great' },
        { label: 'Critical Failure', chance: chanceOf(target, (check) => check === 'criticalFailure'), tone: 'dire' },
        { label: 'Forcing kills', chance: chanceForcingKills(caster), tone: 'dire' },
      ],
    },
    remaining: locked ? 'locked' : 'until it fails',
    remainingOfAll: 'each until it fails',
    spent: locked,
    remainingHint: locked ? 'Until the next day starts' : `Expect ${expected} more casts before the first failure`,
    worn: locked || casts > 0,
  }
}

export const outlook: NonNullable<Game<Blade>['outlook']> = (world, cast) => {
  const now = difficultySum(cast).total
  const table = tableIn(world, MISHAP_SLOT)
  const rows = table?.rows ?? []
  const odds = table && rowOdds(table)
  const reach = Array.from({ length: CASTS_AHEAD * 3 }, (_, ahead) => odds?.(now + ahead) ?? [])
  const castsAway = rows.map((_, row) => reach.findIndex((chances) => chances[row]))
  return {
    dangerLabel: 'Failure',
    outlook: reach.slice(0, CASTS_AHEAD).map((_, ahead) => {
      const success = chanceOf(castTarget(cast, now + ahead), succeeded)
      const arrivals = rows.filter((_row, index) => ahead > 0 && castsAway[index] === ahead).map(({ name }) => name)
      return { label: `Difficulty ${now + ahead}`, success, danger: 1 - success, note: listOf(arrivals.slice(0, 3)) }
    }),
    mishaps: rows
      .map(({ name }, index) => ({ name, chance: reach[0]?.[index] ?? 0, castsAway: castsAway[index] ?? -1 }))
      .filter((mishap) => mishap.castsAway >= 0),
  }
}
