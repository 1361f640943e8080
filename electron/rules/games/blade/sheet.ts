import type { TableSlot } from '../../../../shared/fields'
import type { Spell } from '../../../../shared/library'
import { choiceField, listField, numberField } from '../../model/fields'

export const ID = 'blade'

export const CASTER_FIELDS = [
  numberField('mind', 'Mind', [2, 8, 12]),
  numberField('level', 'Level', [1, 1, 30], { aliases: ['lvl'] }),
  numberField('stamina', 'Stamina', [0, 6, 99], { running: true }),
  numberField('maxStamina', 'Max Stamina', [0, 6, 99]),
  numberField('health', 'Health', [0, 6, 99], { running: true }),
  numberField('maxHealth', 'Max Health', [1, 6, 99]),
  numberField('bonus', 'Bonus', [-10, 0, 10], { hint: 'Added to every spell check.' }),
  listField('spellbook', 'Copied into the spellbook', { running: true, aliases: ['spellbook'] }),
]

export const SPELL_FIELDS = [numberField('difficulty', 'Difficulty', [0, 1, 20], { aliases: ['diff', 'level'] })]

export const ESCALATION = choiceField(
  'blade.escalation',
  'Difficulty rises',
  { success: 'On a successful or forced cast', attempt: 'On every attempt' },
  { aliases: ['escalation'] },
)

export const MISHAP_SLOT: TableSlot = { id: 'mishap', label: 'Mishap table', dice: '1d6', default: 'blade-mishaps' }

export const baseDifficulty = (spell: Spell): number => Number(spell.values.difficulty)
