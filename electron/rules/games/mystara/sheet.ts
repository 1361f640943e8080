import type { Option, TableSlot } from '../../../../shared/fields'
import type { Spell } from '../../../../shared/library'
import { choiceField, numberField, optionsOf, textField } from '../../model/fields'
import { COMMON_TAGS } from '../../magic/spell-effects'

export const ID = 'mystara'

export const VERB = { group: 'Mystara', game: ID }

export const CASTER_FIELDS = [
  numberField('arete', 'Arete', [1, 2, 10]),
  numberField('int', 'Int', [1, 3, 10], { aliases: ['intelligence'] }),
  numberField('spellcasting', 'Spellcasting', [0, 2, 10]),
  numberField('willpower', 'Willpower', [0, 5, 20], { running: true, aliases: ['wp'] }),
  numberField('maxWillpower', 'Max Willpower', [1, 5, 20], { hint: 'The permanent rating.' }),
  numberField('armour', 'Armour', [0, 0, 10], { aliases: ['armor'], hint: 'Added to every casting difficulty.' }),
  numberField('wits', 'Wits', [1, 2, 10]),
  numberField('alertness', 'Alertness', [0, 1, 10]),
  numberField('perception', 'Perception', [1, 2, 10]),
  numberField('meditation', 'Meditation', [0, 1, 10]),
  numberField('stamina', 'Stamina', [1, 2, 10]),
  numberField('dex', 'Dex', [1, 2, 10], { aliases: ['dexterity'] }),
  numberField('dodge', 'Dodge', [0, 1, 10]),
  numberField('awareness', 'Awareness', [0, 1, 10]),
  numberField('empathy', 'Empathy', [0, 0, 10]),
  numberField('arcane', 'Arcane', [0, 0, 10]),
  numberField('wounds', 'Wounds', [0, 0, 7], { running: true, hint: 'Health levels marked, of both kinds.' }),
  numberField('aggravated', 'Aggravated wounds', [0, 0, 7], { running: true, aliases: ['agg', 'aggravated'] }),
]

export const SPELL_FIELDS = [
  numberField('level', 'Level', [1, 1, 10], { aliases: ['lvl', 'circle', 'tier', 'rank'] }),
  choiceField(
    'resist',
    'Resist',
    { none: 'None', willpower: 'Willpower', stamina: 'Stamina', dodge: 'Dex + Dodge', arcane: 'Arcane' },
    { aliases: ['resistance', 'save'] },
  ),
  textField('reverse', 'Reversed form', { aliases: ['reverse'], hint: 'Its name, if the spell can be reversed.' }),
]

export const TAGS: Option[] = [
  ...COMMON_TAGS,
  ...optionsOf({
    'scene-or-longer': 'The GM may have it last the scene in place of its duration',
    'per-target': 'Its difficulty is 5 + its 1 to 4 targets',
    'one-per-success': 'It reaches no more targets than it has successes',
    'on-caster': 'It stays on the caster even when every target resists',
    blinds: 'Resisting it only prevents blindness',
    missile: 'It needs a roll to hit, and can be dodged',
    dispels: 'It lowers the strength of someone else’s effect',
    unlocks: 'It lowers the strength of an effect tagged “lock”',
    lock: 'An unlocking spell weakens it',
    'sees-invisible': 'It pierces effects tagged “invisibility”',
    invisibility: 'Its strength says how well it hides',
    images: 'Its strength counts down as images are struck',
    soak: 'Its strength adds to the caster’s soak dice',
    ward: 'Its strength adds to the difficulty of a missile spell’s roll to hit those it covers',
    'mind-reading': 'A victim must notice it before resisting',
    'needs-awareness': 'Only Awareness 3 or more can resist it',
  }),
]

export const BOTCH_RULE = choiceField(
  'mystara.botch',
  'A botch is',
  { classic: 'More 1s than successes', later: 'No success rolled, and at least one 1' },
  { aliases: ['botch'] },
)

export const BOTCH_COST = choiceField(
  'mystara.botchCost',
  'A botch costs',
  { example: '1 Willpower, plus 1 per die', dice: '1 Willpower per die' },
  { aliases: ['botch cost'] },
)

export const BOTCH_SLOT: TableSlot = { id: 'botch', label: 'Botch table', dice: '1d10', default: 'none' }

export const levelOf = (spell: Spell): number => Number(spell.values.level)
