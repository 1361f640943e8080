import { defaultsOf, type Field, type Values } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'

export type SpellOutline = Pick<Spell, 'name' | 'text'> &
  Partial<Omit<Spell, 'id' | 'game' | 'values'>> & { values?: Values }

export const BLANK_SPELL = { text: '', range: '', duration: 'instant', damage: '', numbers: [], tags: [] }

/** Fills in what a game's shipped spells leave unsaid. */
export const starterSpells = (
  game: string,
  fields: Field[],
  origin: Spell['origin'],
  outlines: SpellOutline[],
): Spell[] =>
  outlines.map((outline) => ({
    id: `${game}-${outline.name.toLowerCase().replace(/['’]/g, '').replace(/\W+/g, '-')}`,
    game,
    origin,
    ...BLANK_SPELL,
    ...outline,
    values: { ...defaultsOf(fields), ...outline.values },
  }))
