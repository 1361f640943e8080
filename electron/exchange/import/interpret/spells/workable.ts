import { defaultsOf } from '../../../../../shared/fields'
import type { Spell } from '../../../../../shared/library'
import type { World } from '../../../../rules/engine/play'
import { spellProblem, type Draft } from '../../../../rules/magic/library-checks'
import { BLANK_SPELL } from '../../../../rules/magic/starter'
import { gameById } from '../../../../rules/model/game'
import { shortened } from '../../words/names'
import { withAsides } from './draft'

export interface Workable {
  draft: Draft<Spell>
  /** What was moved into the text. */
  notes: string[]
  /** Why the rules refuse it even so. */
  problem?: string
}

/** A formula that cannot work in its game goes into the spell's text, so that the spell is not lost for it. */
export function workable(world: World, given: Draft<Spell>): Workable {
  if (!spellProblem(world, given)) return { draft: given, notes: [] }
  const game = gameById(world, given.game)
  // A game may have gained a field since the spell was exported.
  const whole = { ...given, values: { ...defaultsOf(game?.spellFields ?? []), ...given.values } }
  const bare = { ...whole, ...BLANK_SPELL, text: given.text, tags: given.tags }
  const problem = spellProblem(world, bare)
  if (problem) return { draft: given, notes: [], problem }

  const moved: string[] = []
  function works(label: string, words: string, part: Partial<Spell>): boolean {
    const isRefused = spellProblem(world, { ...bare, ...part }) !== undefined
    if (isRefused) moved.push(label + words)
    return !isRefused
  }
  const { range, duration, damage } = given
  const parts = {
    range: works('Range: ', range, { range }) ? range : '',
    duration: works('Duration: ', duration, { duration }) ? duration : 'permanent',
    damage: works('Damage: ', damage, { damage }) ? damage : '',
    numbers: given.numbers.filter((line) => works('', line, { numbers: [line] })),
  }
  const draft = { ...whole, ...parts, text: withAsides(given.text, moved) }
  const notes = moved.map(
    (line) => `“${shortened(line, 60)}” cannot be worked out in ${game?.name}, and is kept in the text`,
  )
  return { draft, notes, problem: spellProblem(world, draft) }
}
