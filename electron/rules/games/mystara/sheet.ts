import {
  askedField,
  choiceField,
  COMMON_TAGS,
  numberField,
  optionsOf,
  textField,
  type Character,
  type Pool,
  type SpellWith,
  type TableSlot,
  type ValuesOf,
} from '../../kit'

export const ID = 'mystara'

export const GROUP = 'Mystara'

/** What a character rolls beyond their spells. Each is asked for when a roll first needs it. */
export const TRAITS = {
  wits: askedField('wits', 'Wits', [1, 2, 10]),
  alertness: askedField('alertness', 'Alertness', [0, 1, 10]),
  perception: askedField('perception', 'Perception', [1, 2, 10]),
  meditation: askedField('meditation', 'Meditation', [0, 1, 10]),
  stamina: askedField('stamina', 'Stamina', [1, 2, 10]),
  dex: askedField('dex', 'Dex', [1, 2, 10], { aliases: ['dexterity'] }),
  dodge: askedField('dodge', 'Dodge', [0, 1, 10]),
  awareness: askedField('awareness', 'Awareness', [0, 1, 10]),
  empathy: askedField('empathy', 'Empathy', [0, 0, 10]),
  arcane: askedField('arcane', 'Arcane', [0, 0, 10]),
}

export const HEALTH_LEVELS = 7

export const CASTER_FIELDS = [
  numberField('arete', 'Arete', [1, 2, 10], { casters: true }),
  numberField('int', 'Int', [1, 3, 10], { casters: true, aliases: ['intelligence'] }),
  numberField('spellcasting', 'Spellcasting', [0, 2, 10], { casters: true }),
  numberField('willpower', 'Willpower', [0, 5, 20], { running: true, aliases: ['wp'] }),
  numberField('maxWillpower', 'Max Willpower', [1, 5, 20], { hint: 'Their permanent Willpower.' }),
  numberField('armour', 'Armour', [0, 0, 10], {
    casters: true,
    aliases: ['armor'],
    hint: 'Added to every casting difficulty.',
  }),
  ...Object.values(TRAITS),
  numberField('wounds', 'Wounds', [0, 0, HEALTH_LEVELS], {
    running: true,
    hint: 'Health levels lost, aggravated ones included.',
  }),
  numberField('aggravated', 'Aggravated wounds', [0, 0, HEALTH_LEVELS], {
    running: true,
    aliases: ['agg', 'aggravated'],
  }),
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

export const TAGS = [
  ...COMMON_TAGS,
  ...optionsOf({
    'scene-or-longer': 'The GM may have it last the scene in place of its duration',
    'per-target': 'Its difficulty is 5 + its 1 to 4 targets',
    'one-per-success': 'It reaches no more targets than it has successes',
    'on-caster': 'It stays on the caster even when every target resists',
    area: 'It stays where it is, and catches whoever comes',
    willing: 'A friend who receives it is not asked to resist',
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

export type Mystara = {
  character: Character<ValuesOf<typeof CASTER_FIELDS>>
  spell: SpellWith<ValuesOf<typeof SPELL_FIELDS>>
}
export type Mage = Mystara['character']

export const hasSheet = (character: Character | undefined): character is Mage => character?.game === ID

export const POOLS: Pool<Mage>[] = [
  { key: 'willpower', ceilingKey: 'maxWillpower', ceiling: ({ values }) => values.maxWillpower, refills: { night: 1 } },
  {
    key: 'wounds',
    ceiling: () => HEALTH_LEVELS,
    rises: true,
    vital: true,
    note: ({ values }) => (values.aggravated > 0 ? `${values.aggravated} agg` : undefined),
  },
]

export const CAST_WORDS = { succ: 'succ', success: 'succ', successes: 'succ' }
