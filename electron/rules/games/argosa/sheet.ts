import {
  askedField,
  choiceField,
  COMMON_TAGS,
  LIMITS,
  listField,
  numberField,
  optionsOf,
  ruleOf,
  textField,
  toggleField,
  type Character,
  type Memory,
  type Pool,
  type Spell,
  type SpellWith,
  type TableSlot,
  type ValuesOf,
  type World,
} from '../../kit'

export const ID = 'argosa'

export const GROUP = 'Argosa'

export const INT = askedField('int', 'Int', [1, 10, 20], { aliases: ['intelligence'] })
export const DEX = askedField('dex', 'Dex', [1, 10, 20], { aliases: ['dexterity'] })
export const WILL = askedField('will', 'Will', [1, 10, 20], { aliases: ['willpower'] })

export const ATTRIBUTES = [
  INT,
  WILL,
  DEX,
  askedField('str', 'Str', [1, 10, 20], { aliases: ['strength'] }),
  askedField('con', 'Con', [1, 10, 20], { aliases: ['constitution'] }),
  askedField('perc', 'Perc', [1, 10, 20], { aliases: ['perception'] }),
  askedField('cha', 'Cha', [1, 10, 20], { aliases: ['charisma'] }),
]

export const LUCK = numberField('luck', 'Luck', [0, 11, 99], { running: true })
export const DDM = numberField('ddm', 'DDM', [1, 1, 20], { running: true })
export const LORE = askedField('lore', 'Arcane Lore', [0, 0, 1], {
  running: true,
  hint: '1 if they have the skill, 0 if not.',
})

/** The attribute that a caster casts with is on their card, and so has a default. */
export const USUAL_SCORE = 15

const able = { running: true, casters: true }

export const CASTER_FIELDS = [
  numberField('level', 'Level', [1, 1, 12], { aliases: ['lvl'] }),
  toggleField('cultist', 'Cultist', false, {
    casters: true,
    hint: 'Invokes blessings with Will. Otherwise a Magic User, who casts with Int.',
  }),
  ...ATTRIBUTES,
  numberField('hp', 'HP', [0, 10, LIMITS.number], { running: true }),
  numberField('maxHp', 'Max HP', [1, 10, LIMITS.number]),
  numberField('uses', 'Uses', [0, 1, 99], able),
  LUCK,
  numberField('rerolls', 'Rerolls', [0, 1, 99], { running: true }),
  numberField('favour', 'Favour', [0, 1, 1], { ...able, aliases: ['favor'] }),
  DDM,
  LORE,
  toggleField('sleight', 'Sleight of Hand', false, {
    casters: true,
    aliases: ['sleight'],
    hint: 'They have the skill, which helps them to cast unnoticed.',
  }),
  toggleField('speech', 'Able to speak', true, { ...able, aliases: ['speech'] }),
  toggleField('hand', 'With a hand free', true, { ...able, aliases: ['hand', 'free hand'] }),
  toggleField('spellbook', 'With spellbook at hand', true, { ...able, aliases: ['spellbook'] }),
]

export const SAVE_ATTRIBUTES: Record<string, string> = {
  none: 'No modifier',
  ...Object.fromEntries(ATTRIBUTES.map(({ key, label }) => [key, `The ${label} modifier`])),
}

export const SPELL_FIELDS = [
  textField('great', 'Great Success', { aliases: ['great'], hint: 'What a Great Success adds.' }),
  choiceField(
    'doubles',
    'A Great Success doubles',
    { nothing: 'Nothing', duration: 'Duration', damage: 'Damage or healing', range: 'Range' },
    { aliases: ['doubles'] },
  ),
  choiceField('attribute', 'A save against it adds', SAVE_ATTRIBUTES, { aliases: ['attribute'] }),
]

export const BEYOND_SORCERY = optionsOf({
  teleportation: 'Magic cannot do this, so the spell cannot be cast',
  'time travel': 'Magic cannot do this, so the spell cannot be cast',
  resurrection: 'Magic cannot do this, so the spell cannot be cast',
  'cures madness': 'Magic cannot do this, so the spell cannot be cast',
  'cures addiction': 'Magic cannot do this, so the spell cannot be cast',
})

export const TAGS = [
  ...COMMON_TAGS,
  { id: 'outlasts', label: 'It goes on when its caster falls' },
  { id: 'blessing', label: 'Only a Cultist can learn it' },
  ...BEYOND_SORCERY,
]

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

export const FORBIDDEN_RULE = listField('argosa.forbidden', 'Other things that magic cannot do', {
  aliases: ['forbidden', 'more tags beyond sorcery'],
  hint: 'Such as flight, scrying. A spell with one of these tags cannot be cast.',
})

export const REST_CHECKS_RULE = numberField('argosa.restChecks', 'Will checks in a Short Rest', [1, 2, 6], {
  aliases: ['short rest'],
})

export const LONG_REST_RULE = numberField('argosa.longRest', 'Days in a Long Rest', [1, 7, 90], {
  aliases: ['long rest'],
})

export const REBUKE_SLOT: TableSlot = {
  id: 'rebuke',
  label: 'Divine Rebuke table',
  dice: '1d100',
  default: 'argosa-rebuke',
}
export const DDM_SLOT: TableSlot = { id: 'ddm', label: 'DDM table', dice: '1d100', default: 'argosa-ddm' }

export type Argosa = {
  character: Character<ValuesOf<typeof CASTER_FIELDS>, { casts: number }>
  spell: SpellWith<ValuesOf<typeof SPELL_FIELDS>>
}
export type Adventurer = Argosa['character']

export const isAdventurer = (character: Character): character is Adventurer => character.game === ID

const MODIFIER_STEPS = [5, 7, 9, 13, 15, 17, 19]

export const modifierOf = (score: number): number => MODIFIER_STEPS.filter((step) => score >= step).length - 3

/** The attribute and the skill that a caster's check is made with. */
export function castingWith({ values }: Adventurer) {
  if (values.cultist) return { attribute: WILL, score: values.will ?? USUAL_SCORE, skill: 'Divine Lore' }
  return { attribute: INT, score: values.int ?? USUAL_SCORE, skill: 'Arcane Lore' }
}

/** A Cultist has none. */
export const dailyLimit = (caster: Adventurer): number =>
  caster.values.cultist ? Infinity : Math.max(0, modifierOf(castingWith(caster).score))

export const mishapSlot = ({ values }: Adventurer): TableSlot => (values.cultist ? REBUKE_SLOT : DDM_SLOT)
export const castsToday = (caster: Adventurer, spell: Spell): number => caster.spells[spell.id]?.casts ?? 0
export const usesAreLimited = (world: World): boolean => ruleOf(world, USES_RULE) === 'limited'
export const ddmRises = (world: World): boolean => ruleOf(world, DDM_RULE) === 'rising'

function byTier({ values: { level } }: Adventurer, low: number, middle: number, high: number): number {
  if (level <= 3) return low
  return level <= 6 ? middle : high
}

export const ddmDie = (caster: Adventurer): number => byTier(caster, 8, 10, 12)

const refills = { adventure: 'whole' } as const
const rested = { 'long rest': 'whole' } as const

export const POOLS: Pool<Adventurer>[] = [
  { key: 'hp', ceilingKey: 'maxHp', ceiling: ({ values }) => values.maxHp, refills: rested, vital: true },
  { key: 'uses', ceiling: ({ values }) => values.level, refills: { ...refills, ...rested }, applies: usesAreLimited },
  { key: 'luck', ceiling: ({ values }) => 10 + Math.ceil(values.level / 2), refills },
  {
    key: 'rerolls',
    ceiling: (character) => byTier(character, character.values.level, 4, 5),
    refills: { ...refills, ...rested },
  },
  { key: 'favour', ceiling: () => 1, refills, applies: (_, { values }) => values.cultist },
  {
    key: 'ddm',
    ceiling: (character) => (character.caster ? ddmDie(character) : DDM.max),
    refills,
    rises: true,
    applies: (world, { caster, values }) => ddmRises(world) && (caster || values.ddm > 1),
  },
]

export const MEMORY: Memory[] = [
  {
    key: 'casts',
    default: 0,
    resetBy: 'night',
    label: ({ name }) => `${name} casts today`,
    words: ({ name }, casts) =>
      casts === 0
        ? `${name} can be cast afresh`
        : `${name} has been cast ${casts === 1 ? 'once' : `${casts} times`} today`,
  },
]
