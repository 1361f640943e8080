import {
  choiceField,
  listField,
  numberField,
  type Character,
  type Memory,
  type Pool,
  type Spell,
  type SpellWith,
  type TableSlot,
  type ValuesOf,
} from '../../kit'

export const ID = 'blade'

export const CASTER_FIELDS = [
  numberField('mind', 'Mind', [2, 8, 12], { casters: true }),
  numberField('level', 'Level', [1, 1, 30], { aliases: ['lvl'] }),
  numberField('stamina', 'Stamina', [0, 6, 99], { running: true }),
  numberField('maxStamina', 'Max Stamina', [0, 6, 99]),
  numberField('health', 'Health', [0, 6, 99], { running: true }),
  numberField('maxHealth', 'Max Health', [1, 6, 99]),
  numberField('bonus', 'Bonus', [-10, 0, 10], { casters: true, hint: 'Added to every spell check.' }),
  listField('spellbook', 'Copied into the spellbook', { casters: true, running: true, aliases: ['spellbook'] }),
]

export const SPELL_FIELDS = [numberField('difficulty', 'Difficulty', [0, 1, 20], { aliases: ['diff', 'level'] })]

export const ESCALATION = choiceField(
  'blade.escalation',
  'Difficulty rises',
  { success: 'On a successful or forced cast', attempt: 'On every attempt' },
  { aliases: ['escalation'] },
)

export const MISHAP_SLOT: TableSlot = { id: 'mishap', label: 'Mishap table', dice: '1d6', default: 'blade-mishaps' }

type Remembered = { casts: number; locked: boolean }

export type Blade = {
  character: Character<ValuesOf<typeof CASTER_FIELDS>, Remembered>
  spell: SpellWith<ValuesOf<typeof SPELL_FIELDS>>
}
export type Caster = Blade['character']

export const POOLS: Pool<Caster>[] = [
  { key: 'stamina', ceilingKey: 'maxStamina', ceiling: ({ values }) => values.maxStamina, vital: true },
  { key: 'health', ceilingKey: 'maxHealth', ceiling: ({ values }) => values.maxHealth, vital: true },
]

export const MEMORY: Memory<Blade['spell']>[] = [
  {
    key: 'casts',
    default: 0,
    resetBy: 'unbroken sleep',
    label: ({ name }) => `${name} difficulty`,
    base: ({ values }) => values.difficulty,
  },
  { key: 'locked', default: false, resetBy: 'day', label: ({ name }) => `locked out of ${name}` },
]

export const memoryOf = (caster: Caster, spell: Spell): Remembered =>
  caster.spells[spell.id] ?? { casts: 0, locked: false }
