import {
  action,
  adjust,
  allEffects,
  blockedBy,
  defineGame,
  downWord,
  endEffect,
  formAction,
  note,
  type Badge,
  type World,
} from '../../kit'
import { assess, outlook } from './assess'
import { CAST_OPTIONS, rollCast } from './cast'
import { DDM_TABLE } from './ddm-table'
import { perceptionVerbs } from './perception'
import { resourceVerbs } from './resources'
import {
  CASTER_FIELDS,
  castsToday,
  DAILY_RULE,
  dailyLimit,
  DDM_RULE,
  DDM_SLOT,
  FORBIDDEN_RULE,
  ID,
  intOf,
  MEMORY,
  modifierOf,
  POOLS,
  SPELL_FIELDS,
  TAGS,
  USES_RULE,
  usesAreLimited,
  USUAL_INT,
  type Adventurer,
  type Argosa,
} from './sheet'
import { SPELLS } from './spells'

const HINDRANCES = [
  { key: 'speech', badge: 'cannot speak', lose: 'Cannot speak', regain: 'Can speak again' },
  { key: 'hand', badge: 'no free hand', lose: 'Has no free hand', regain: 'Has a free hand again' },
  { key: 'spellbook', badge: 'no spellbook', lose: 'Is without the spellbook', regain: 'Has the spellbook again' },
] as const

/** The day's casts come back only by studying the spellbook overnight. */
function withholds(world: World, caster: Adventurer): string | undefined {
  const hindrance = blockedBy(world, caster, 'study')
  const down = downWord(world, caster)
  if (down) return `while ${down}`
  if (hindrance) return `as ${hindrance.name} prevents study`
  return caster.values.spellbook ? undefined : 'without the spellbook'
}

export const argosa = defineGame<Argosa>({
  id: ID,
  name: 'Argosa',
  hue: 175,
  example: 'add Sela argosa level 3 int 15 hp 12',
  round: 6,
  levelField: 'level',
  casterFields: CASTER_FIELDS,
  spellFields: SPELL_FIELDS,
  pools: POOLS,
  memory: MEMORY,
  houseRules: [USES_RULE, DDM_RULE, DAILY_RULE, FORBIDDEN_RULE],
  tableSlots: [DDM_SLOT],
  tags: TAGS,
  spells: SPELLS,
  tables: [DDM_TABLE],
  derived: { 'int mod': { from: 'int', value: modifierOf }, 'dex mod': { from: 'dex', value: modifierOf } },
  offers: ['reroll'],
  castOptions: CAST_OPTIONS,
  verbs: [...resourceVerbs, ...perceptionVerbs],
  assess,
  outlook,
  cast: rollCast,
  withholds,
  partyMenu: [
    formAction('Use a magic item…', 'use'),
    formAction('Sense magic…', 'sense'),
    action('Rest for spell uses', 'rest'),
    action('Start a new adventure', 'adventure'),
  ],

  damage(play, character, { amount }) {
    adjust(play, character, 'hp', -amount)
  },

  heal(play, character, { amount }) {
    adjust(play, character, 'hp', amount)
  },

  downed: ({ values }) => (values.hp === 0 ? 'unconscious' : undefined),

  afterSet(play, character, keys) {
    if (!character.caster) return
    character.values.int ??= USUAL_INT
    if (keys.includes('int') && dailyLimit(character) === 0)
      note(play, `Int ${intOf(character)} allows no casts: that takes 13 or more`, character)
  },

  afterFall(play, character) {
    for (const effect of allEffects(play)) {
      const theirs = effect.kind === 'spell' && effect.game === ID && effect.owner === character.id
      if (theirs && !effect.tags.includes('outlasts')) endEffect(play, effect, 'its caster has fallen')
    }
  },

  restOutlook(world, character, { night, shortfall }) {
    const { uses, level } = character.values
    const lacking = night ? withholds(world, character) : shortfall
    const hasCast = Object.values(character.spells).some(({ casts }) => casts > 0)
    const isSpent = character.caster && usesAreLimited(world) && uses < level
    return [
      ...(hasCast ? [lacking ? `daily limits stay spent, ${lacking}` : 'daily limits reset'] : []),
      ...(isSpent ? [`uses stay at ${uses} until you give some back with “rest”`] : []),
    ]
  },

  card(_, character) {
    const { id, caster, values } = character
    const who = { who: id }
    const useItem = formAction('Use a magic item…', 'use', who)
    if (!caster) return { summary: `Level ${values.level}`, menu: [useItem] }
    const hindered = HINDRANCES.filter(({ key }) => !values[key]).map(({ badge }) => badge)
    const warnings = [...hindered, ...(dailyLimit(character) === 0 ? ['Int allows no casts'] : [])]
    return {
      summary: `Level ${values.level} · Int ${intOf(character)}`,
      badges: warnings.map((text): Badge => ({ text, tone: 'warning' })),
      menu: [
        useItem,
        action('Sense magic', 'sense', who),
        action('Rest for spell uses', 'rest', { who: [id] }),
        ...HINDRANCES.map(({ key, lose, regain }) =>
          action(values[key] ? lose : regain, 'set', { ...who, values: { [key]: !values[key] } }),
        ),
      ],
    }
  },

  spellActions({ caster, spell }) {
    const to = Math.max(0, dailyLimit(caster) - castsToday(caster, spell))
    return [formAction('Set casts left…', 'left', { who: caster.id, spell: spell.id, to })]
  },

  effectActions: (_, { id, tags }) =>
    tags.includes('illusion') ? [formAction('Disbelieve or touch…', 'disbelieve', { effect: id })] : [],
})
