// `npm run typecheck` reads this file, and fails if any of these slips compiles.
import { memoryOf, type Blade } from '../../../electron/rules/games/blade/sheet'
import { adjust, change, remember, type Cast, type Play, type Pool } from '../../../electron/rules/kit'

export function slips(play: Play, { caster, spell }: Cast<Blade>): unknown[] {
  // @ts-expect-error A caster's value.
  adjust(play, caster, 'stamnia', -1)
  // @ts-expect-error A value of the wrong type.
  change(play, caster, 'health', true)
  // @ts-expect-error What a caster remembers.
  remember(play, caster, spell, 'lokced', true)
  // @ts-expect-error A pool.
  const pool: Pool<Blade['character']> = { key: 'willpower', ceiling: () => 1 }
  return [
    pool,
    // @ts-expect-error Reading a caster's value.
    caster.values.mnid,
    // @ts-expect-error Reading what they remember.
    memoryOf(caster, spell).cast,
    // @ts-expect-error Reading a spell's value.
    spell.values.dificulty,
  ]
}
