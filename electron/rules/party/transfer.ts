import { z } from 'zod'
import { spellSchema } from '../../../shared/library'
import { plural } from '../../../shared/text'
import { addCharacter, settleValues } from './characters'
import { valueProblem } from '../model/fields'
import { identityOf, saveSpells } from '../magic/library'
import { announce, note, refuse, type Play, type World } from '../engine/play'
import { extraField, gameFields, isExtraKey, knownSpells } from '../model/sheet'
import { characterSchema, type Character } from '../model/state'

export const characterFileSchema = characterSchema.pick({ name: true, game: true, values: true }).extend({
  spellwarden: z.literal('character'),
  version: z.literal(1),
  spells: z.array(spellSchema),
})

export type CharacterFile = z.infer<typeof characterFileSchema>

export function characterFile(world: World, character: Character): CharacterFile {
  const { name, game, values } = character
  return { spellwarden: 'character', version: 1, name, game, values, spells: knownSpells(world, character) }
}

/** Brings a character in with their spells. Where the library has a spell of that name, they learn the library's. */
export function adopt(play: Play, file: CharacterFile): void {
  const declared = new Set(gameFields(play, file.game).map(({ key }) => key))
  const values = Object.entries({ ...file.values, away: false })
  const character = addCharacter(
    play,
    file.name,
    file.game,
    Object.fromEntries(values.filter(([key]) => declared.has(key))),
  )
  for (const [key, value] of values.filter(([each]) => !declared.has(each) && isExtraKey(each))) {
    const problem = valueProblem(extraField(key), value)
    if (problem) refuse(problem)
    character.values[key] = value
  }
  announce(play, 'party', `${character.name} joins from another campaign`, character)
  settleValues(play, character, Object.keys(character.values))

  const held = new Map(Object.values(play.before.spells).map((spell) => [identityOf(spell), spell]))
  const theirs = file.spells.filter(({ game }) => game === file.game)
  const added = saveSpells(
    play,
    theirs.filter((spell) => !held.has(identityOf(spell))).map((spell) => ({ ...spell, id: undefined })),
  )
  const spells = [...theirs.flatMap((spell) => held.get(identityOf(spell)) ?? []), ...added]
  for (const { id } of spells) character.spells[id] = { casts: 0, locked: false }
  if (spells.length > 0)
    note(play, `Knows ${plural(spells.length, 'spell')}, ${added.length} of them new to the library`, character)
}
