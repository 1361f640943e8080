import { listOf } from '../../../../shared/text'
import type { Assessment, Cast, Game } from '../../model/game'
import type { World } from '../../engine/play'
import { tallyOf } from '../../model/sheet'
import { rowOdds, tableIn } from '../../magic/tables'
import { chanceForcingKills, chanceOf, succeeded, targetFor, wordTarget } from './check'
import { baseDifficulty, MISHAP_SLOT } from './sheet'

const CASTS_AHEAD = 6
/** Past this many casts only a double 1 is left, and it adds nothing that one decimal shows. */
const CASTS_COUNTED = 40

export const castTarget = ({ caster, options }: Cast, difficulty: number): number =>
  targetFor(caster, difficulty, options.number('mod'))

function castsBeforeFailure(target: number): number {
  let expected = 0
  for (let cast = 0, unbroken = 1; cast < CASTS_COUNTED && unbroken > 1e-4; cast++) {
    unbroken *= chanceOf(target - cast, succeeded)
    expected += unbroken
  }
  return expected
}

function difficultySum({ caster, spell, options }: Cast): Assessment['sum'] {
  const { casts } = tallyOf(caster, spell)
  const own = baseDifficulty(spell) + casts
  const situational = options.number('difficulty') ?? 0
  const terms =
    situational > own
      ? [
          {
            label: 'situation',
            value: situational,
            rule: `Only the highest difficulty counts, and the spell’s is ${own}.`,
          },
        ]
      : [
          { label: 'base', value: baseDifficulty(spell), rule: 'The spell’s own difficulty.' },
          ...(casts > 0
            ? [
                {
                  label: casts > 1 ? 'earlier casts' : 'earlier cast',
                  value: casts,
                  rule: 'One for each cast since eight unbroken hours of sleep.',
                },
              ]
            : []),
        ]
  return { label: 'Difficulty', total: Math.max(own, situational), terms }
}

export function assess(_: World, cast: Cast): Assessment {
  const { caster, spell } = cast
  const { casts, locked } = tallyOf(caster, spell)
  const sum = difficultySum(cast)
  const target = castTarget(cast, sum.total)
  const success = chanceOf(target, succeeded)
  const expected = castsBeforeFailure(target).toFixed(1)
  return {
    refusal: locked
      ? `${spell.name} is locked for ${caster.name} until the next day starts, because it failed.`
      : undefined,
    sum,
    difficulty: sum.total,
    base: baseDifficulty(spell),
    roll: `2d6, ${wordTarget(target)}`,
    success,
    odds: [
      { label: 'Success', chance: success, tone: 'good' },
      { label: 'Critical Success', chance: chanceOf(target, (check) => check === 'criticalSuccess'), tone: 'great' },
      { label: 'Critical Failure', chance: chanceOf(target, (check) => check === 'criticalFailure'), tone: 'dire' },
      { label: 'Forcing kills', chance: chanceForcingKills(caster), tone: 'dire' },
    ],
    remaining: locked ? 'locked' : `ready ~${expected}`,
    remainingHint: locked ? 'Until the next day starts' : `Expect ${expected} more casts before the first failure`,
    worn: locked || casts > 0,
  }
}

export const outlook: NonNullable<Game['outlook']> = (world, cast) => {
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
