import {
  action,
  adjust,
  allEffects,
  askNumber,
  blockedBy,
  defineGame,
  downWord,
  endEffect,
  formAction,
  note,
  offer,
  say,
  type Badge,
  type World,
} from '../../kit'
import { assess, outlook } from './assess'
import { BLESSINGS } from './blessings'
import { CAST_OPTIONS, rollCast } from './cast'
import { DDM_TABLE } from './ddm-table'
import { FORMS } from './forms'
import { perceptionVerbs } from './perception'
import { REBUKE_TABLE } from './rebuke-table'
import { rebukesOn, resourceVerbs } from './resources'
import { restVerb } from './rests'
import { luckSave, saveVerb } from './saves'
import {
  ATTRIBUTES,
  CASTER_FIELDS,
  castingWith,
  castsToday,
  DAILY_RULE,
  dailyLimit,
  DDM_RULE,
  DDM_SLOT,
  FORBIDDEN_RULE,
  ID,
  LONG_REST_RULE,
  MEMORY,
  modifierOf,
  POOLS,
  REBUKE_SLOT,
  REST_CHECKS_RULE,
  SPELL_FIELDS,
  TAGS,
  USES_RULE,
  usesAreLimited,
  USUAL_SCORE,
  type Adventurer,
  type Argosa,
} from './sheet'
import { SPELLS } from './spells'

const HINDRANCES = [
  { key: 'speech', badge: 'cannot speak', lose: 'Cannot speak', regain: 'Can speak again' },
  { key: 'hand', badge: 'no free hand', lose: 'Has no free hand', regain: 'Has a free hand again' },
  { key: 'spellbook', badge: 'no spellbook', lose: 'Is without the spellbook', regain: 'Has the spellbook again' },
] as const

const HIT_POINTS_A_LEVEL = { magicUser: 1, cultist: 2 }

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
  houseRules: [USES_RULE, DDM_RULE, DAILY_RULE, FORBIDDEN_RULE, REST_CHECKS_RULE, LONG_REST_RULE],
  tableSlots: [DDM_SLOT, REBUKE_SLOT],
  tags: TAGS,
  spells: [...SPELLS, ...BLESSINGS],
  tables: [DDM_TABLE, REBUKE_TABLE],
  derived: Object.fromEntries(ATTRIBUTES.map(({ key }) => [`${key} mod`, { from: key, value: modifierOf }])),
  offers: ['reroll', 'favour'],
  castOptions: CAST_OPTIONS,
  forms: FORMS,
  verbs: [saveVerb, restVerb, ...resourceVerbs, ...perceptionVerbs],
  assess,
  outlook,
  cast: rollCast,
  withholds,
  save: luckSave,
  restMenu: [
    action('Take a Short Rest', 'rest', { kind: 'short' }),
    action('Take a Long Rest', 'rest', { kind: 'long' }),
  ],
  partyMenu: [
    formAction('Luck save…', 'save'),
    formAction('Use a magic item…', 'use'),
    formAction('Sense magic…', 'sense'),

    action('Start a new adventure', 'adventure'),
  ],

  damage(play, character, { amount }) {
    adjust(play, character, 'hp', -amount)
  },

  heal(play, character, { amount }) {
    adjust(play, character, 'hp', amount)
  },

  downed: ({ values }) => (values.hp === 0 ? 'unconscious' : undefined),

  cannotLearn: ({ name, values }, spell) =>
    spell.tags.includes('blessing') && !values.cultist
      ? `${spell.name} is a blessing, and ${name} is not a Cultist.`
      : undefined,

  afterSet(play, character, keys) {
    if (!character.caster) return
    character.values[castingWith(character).attribute.key] ??= USUAL_SCORE
    if (keys.includes('int') && dailyLimit(character) === 0)
      note(play, `Int ${character.values.int} allows no casts: that takes 13 or more`, character)
  },

  *afterLevel(play, character) {
    const { caster, values } = character
    const asks = !caster && (yield* offer('gain', 'Add hit points…'))
    const given = asks
      ? yield* askNumber('gain', say`How many hit points does ${character} gain?`, { max: 99, default: 1 })
      : 0
    const gain = caster ? HIT_POINTS_A_LEVEL[values.cultist ? 'cultist' : 'magicUser'] : (given ?? 0)
    adjust(play, character, 'maxHp', gain)
    if (values.hp > 0) adjust(play, character, 'hp', gain)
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
      ...(isSpent ? [`uses stay at ${uses} until a Short or Long Rest`] : []),
    ]
  },

  card(world, character) {
    const { id, caster, values } = character
    const who = { who: id }
    const anyones = [formAction('Luck save…', 'save', { who: [id] }), formAction('Use a magic item…', 'use', who)]
    if (!caster) return { summary: `Level ${values.level}`, menu: anyones }
    const hindrances = HINDRANCES.filter(({ key }) => !values.cultist || key === 'speech')
    const hindered = hindrances.filter(({ key }) => !values[key]).map(({ badge }) => badge)
    const warnings = [...hindered, ...(dailyLimit(character) === 0 ? ['Int allows no casts'] : [])]
    const { attribute, score } = castingWith(character)
    return {
      summary: `${values.cultist ? 'Cultist' : 'Magic User'} ${values.level} · ${attribute.label} ${score}`,
      badges: warnings.map((text): Badge => ({ text, tone: 'warning' })),
      menu: [
        ...anyones,
        ...(values.cultist ? [] : [action('Sense magic', 'sense', who)]),
        ...(rebukesOn(world, character).length > 0 ? [action('Atone', 'atone', who)] : []),
        ...hindrances.map(({ key, lose, regain }) =>
          action(values[key] ? lose : regain, 'set', { ...who, values: { [key]: !values[key] } }),
        ),
      ],
    }
  },

  spellActions({ caster, spell }) {
    const args = { who: caster.id, spell: spell.id }
    if (caster.values.cultist)
      return caster.values.favour > 0 ? [action('Invoke with Favour', 'cast', { ...args, favour: true })] : []
    return [
      formAction('Set casts left…', 'left', {
        ...args,
        to: Math.max(0, dailyLimit(caster) - castsToday(caster, spell)),
      }),
    ]
  },

  effectActions: (_, { id, tags }) =>
    tags.includes('illusion') ? [formAction('Disbelieve or touch…', 'disbelieve', { effect: id })] : [],
})
