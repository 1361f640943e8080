import type { TableSlot } from '../../../../shared/fields'
import { choiceField, listField, numberField, optionsOf, textField, toggleField } from '../../model/fields'
import { stat } from '../../model/sheet'
import { COMMON_TAGS } from '../../magic/spell-effects'
import type { Character } from '../../model/state'

export const ID = 'argosa'

export const GROUP = 'Argosa'

export const CASTER_FIELDS = [
  numberField('level', 'Level', [1, 1, 12], { aliases: ['lvl'] }),
  numberField('int', 'Int', [1, 15, 20], { aliases: ['intelligence'] }),
  numberField('dex', 'Dex', [1, 10, 20], { aliases: ['dexterity'] }),
  numberField('hp', 'HP', [0, 10, 999], { running: true }),
  numberField('maxHp', 'Max HP', [1, 10, 999]),
  numberField('uses', 'Uses', [0, 1, 12], { running: true }),
  numberField('luck', 'Luck', [0, 11, 16], { running: true }),
  numberField('rerolls', 'Rerolls', [0, 1, 5], { running: true }),
  numberField('ddm', 'DDM', [1, 1, 20], { running: true }),
  toggleField('sleight', 'Sleight of Hand', false, { aliases: ['sleight'], hint: 'The skill, for stealthy casting.' }),
  toggleField('speech', 'Able to speak', true, { running: true, aliases: ['speech'] }),
  toggleField('hand', 'With a hand free', true, { running: true, aliases: ['hand', 'free hand'] }),
  toggleField('spellbook', 'With spellbook at hand', true, { running: true, aliases: ['spellbook'] }),
]

export const SPELL_FIELDS = [
  textField('great', 'Great Success', { aliases: ['great'], hint: 'What a Great Success adds.' }),
  choiceField(
    'doubles',
    'A Great Success doubles',
    { nothing: 'Nothing', duration: 'The duration', damage: 'The damage or healing', range: 'The range' },
    { aliases: ['doubles'] },
  ),
]

export const BEYOND_SORCERY = optionsOf({
  teleportation: 'Beyond sorcery: refused',
  'time travel': 'Beyond sorcery: refused',
  resurrection: 'Beyond sorcery: refused',
  'cures madness': 'Beyond sorcery: refused',
  'cures addiction': 'Beyond sorcery: refused',
})

export const TAGS = [...COMMON_TAGS, { id: 'outlasts', label: 'It goes on when its caster falls' }, ...BEYOND_SORCERY]

export const USES_RULE = choiceField(
  'argosa.uses',
  'Spell uses',
  { limited: 'One per level, each adventure', unlimited: 'No limit' },
  { aliases: ['uses'] },
)

export const DDM_RULE = choiceField(
  'argosa.ddm',
  'The DDM number',
  { rising: 'Rises, and a trigger costs 1 Luck', flat: 'Stays at 1, and costs nothing' },
  { aliases: ['ddm'] },
)

export const DAILY_RULE = choiceField(
  'argosa.daily',
  'The daily limit counts',
  { attempts: 'Every attempt', successes: 'Only successes' },
  { aliases: ['daily'] },
)

export const FORBIDDEN_RULE = listField('argosa.forbidden', 'More tags beyond sorcery', {
  aliases: ['forbidden'],
  hint: 'Spells with these tags are refused, as teleportation is.',
})

export const DDM_SLOT: TableSlot = { id: 'ddm', label: 'DDM table', dice: '1d100', default: 'argosa-ddm' }

const MODIFIER_STEPS = [5, 7, 9, 13, 15, 17, 19]

const modifierOf = (score: number): number => MODIFIER_STEPS.filter((step) => score >= step).length - 3

export const dailyLimit = (caster: Character): number => Math.max(0, modifierOf(stat(caster, 'int')))

const byTier = (caster: Character, low: number, middle: number, high: number) => {
  const level = stat(caster, 'level')
  return level <= 3 ? low : level <= 6 ? middle : high
}

export const ddmDie = (caster: Character): number => byTier(caster, 8, 10, 12)

export function allowances(caster: Character): Record<'uses' | 'luck' | 'rerolls', number> {
  const level = stat(caster, 'level')
  return { uses: level, luck: 10 + Math.ceil(level / 2), rerolls: byTier(caster, level, 4, 5) }
}
