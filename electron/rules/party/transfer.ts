import { z } from 'zod'
import { spellSchema } from '../../../shared/library'
import { plural } from '../../../shared/text'
import { say } from '../engine/phrase'
import { take, type Play, type Procedure, type World } from '../engine/play'
import { headline, note } from '../engine/recording'
import { saveSpells } from '../magic/library'
import { gameOf } from '../model/game'
import { freshMemory, identityOf } from '../model/saved-state'
import { knownSpells } from '../model/sheet'
import { characterSchema, type Character } from '../model/state'
import { addCharacter } from './characters'

export const characterFileSchema = characterSchema.pick({ name: true, game: true, values: true }).extend({
  spellwarden: z.literal('character'),
  version: z.literal(1),
  spells: z.array(spellSchema),
})

export type CharacterFile = z.infer<typeof characterFileSchema>

export function characterFile(world: World, character: Character): CharacterFile {
  const { name, game, caster } = character
  const { values } = character
  return {
    spellwarden: 'character',
    version: 1,
    name,
    game: caster ? game : null,
    values,
    spells: knownSpells(world, character),
  }
}

/** Brings a character in with their spells. Where the library has a spell of that name, they learn the library's. */
export function* adopt(play: Play, file: CharacterFile): Procedure {
  const character = addCharacter(play, file.name, file.game, { ...file.values, away: false })
  headline(play, 'party', say`${character} joins from another campaign`, character)
  play.heading.added = [character.id]
  yield* take(gameOf(play, character)?.afterSet?.(play, character, Object.keys(character.values)))

  const held = new Map(Object.values(play.before.spells).map((spell) => [identityOf(spell), spell]))
  const theirs = file.spells.filter(({ game }) => game === file.game)
  const added = saveSpells(
    play,
    theirs.filter((spell) => !held.has(identityOf(spell))).map((spell) => ({ ...spell, id: undefined })),
  )
  const spells = [...theirs.flatMap((spell) => held.get(identityOf(spell)) ?? []), ...added]
  for (const { id } of spells) character.spells[id] = freshMemory(gameOf(play, character))
  if (spells.length > 0)
    note(play, `Knows ${plural(spells.length, 'spell')}, ${added.length} of them new to the library`, character)
}
