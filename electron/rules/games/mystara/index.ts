import { action, DAY, defineGame, formAction, keyword, nameOf, plural, type Badge } from '../../kit'
import { assess, beyondArete, outlook } from './assess'
import { CAST_OPTIONS, rollCast } from './cast'
import { castOf, closeRound, combatVerbs, leaveRound, placesOf } from './combat'
import { begunBy, EFFECT_DATA, holds } from './effect-data'
import { effectVerbs } from './effect-verbs'
import { FORMS } from './forms'
import { askInitiatives, initiativeVerb } from './initiative'
import { meditateVerb } from './meditation'
import {
  BOTCH_COST,
  BOTCH_RULE,
  BOTCH_SLOT,
  CAST_WORDS,
  CASTER_FIELDS,
  ID,
  POOLS,
  SPELL_FIELDS,
  TAGS,
  type Mystara,
} from './sheet'
import { SPELLS } from './spells'
import { canBeResisted } from './victims'
import { castingPool, isIncapacitated, mend, settleWounds, wound, woundPenalty } from './wounds'

const DAYS_TO_LEARN = [1, 7]
const DAYS_TO_LEARN_HIGHER = 30

export const mystara = defineGame<Mystara>({
  id: ID,
  name: 'Mystara',
  hue: 290,
  example: 'add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1',
  round: 3,
  levelField: 'arete',
  casterFields: CASTER_FIELDS,
  spellFields: SPELL_FIELDS,
  pools: POOLS,
  memory: [],
  effectData: EFFECT_DATA,
  houseRules: [BOTCH_RULE, BOTCH_COST],
  tableSlots: [BOTCH_SLOT],
  tags: TAGS,
  spells: SPELLS,
  tables: [],
  castWords: CAST_WORDS,
  blocks: [{ id: 'meditation', label: 'Meditation' }],
  harmKinds: [keyword('aggravated', 'Aggravated', 'flag', { words: ['agg', 'aggravated'] })],
  offers: ['resist'],
  castOptions: CAST_OPTIONS,
  forms: FORMS,
  countsSuccesses: true,
  verbs: [initiativeVerb, ...combatVerbs, ...effectVerbs, meditateVerb],
  assess,
  outlook,
  cast: rollCast,
  damage: wound,
  heal: mend,
  afterSet: settleWounds,
  order: { places: placesOf, ask: askInitiatives, action: action('Initiative for everyone…', 'initiative') },
  beforeTimeMoves: closeRound,
  afterFall: leaveRound,
  cannotLearn: beyondArete,
  restMenu: [formAction('Meditate…', 'meditate', { time: '1h' })],
  studySeconds: ({ values }) => (DAYS_TO_LEARN[values.level - 1] ?? DAYS_TO_LEARN_HIGHER) * DAY,
  downed: (mage) => (isIncapacitated(mage) ? 'incapacitated' : undefined),
  aliasesOf: ({ values }) => (values.reverse ? [{ name: values.reverse, args: { reversed: true } }] : []),

  /** Casting a spell that is already begun is its second step, with the options chosen then. */
  resume(world, cast) {
    const begun = begunBy(world, cast.caster)
    return begun?.spell === cast.spell.id ? castOf(world, begun, cast.options.raw) : cast
  },

  restOutlook(_, { values: { willpower, maxWillpower } }, { night, shortfall }) {
    if (willpower >= maxWillpower) return []
    return [night ? 'a night’s rest gives back 1 Willpower' : `Willpower stays at ${willpower}, ${shortfall}`]
  },

  card(world, mage) {
    const begun = begunBy(world, mage)
    const penalty = isIncapacitated(mage) ? 0 : woundPenalty(mage)
    const badges: Badge[] = []
    if (begun) badges.push({ text: `casting ${begun.name}`, tone: 'plain' })
    if (penalty > 0) badges.push({ text: `−${plural(penalty, 'die', 'dice')}`, tone: 'warning' })
    const who = { who: mage.id }
    const meditate = formAction('Meditate…', 'meditate', { who: [mage.id], time: '1h' })
    const initiative = formAction('Initiative…', 'initiative', { who: [mage.id] })
    if (!mage.caster) return { summary: '', badges, menu: [initiative, meditate] }
    return {
      summary: `Arete ${mage.values.arete} · ${plural(castingPool(mage), 'die', 'dice')}`,
      badges,
      menu: [formAction('Begin a cast in combat…', 'begin', who), initiative, meditate],
    }
  },

  spellActions({ caster, spell }) {
    const args = { who: caster.id, spell: spell.id }
    const { reverse } = spell.values
    return [
      formAction('Begin in combat…', 'begin', args),
      ...(reverse ? [formAction(`Cast ${reverse}…`, 'cast', { ...args, reversed: true })] : []),
    ]
  },

  effectActions(world, effect) {
    if (!holds(effect, 'spell')) return []
    const args = { effect: effect.id }
    const [victim] = effect.targets
    const resist = formAction('Resist or see through…', 'resist', { ...args, by: victim ? nameOf(world, victim) : '' })
    return [
      ...(effect.tags.includes('images') ? [action('An image is struck', 'strike', args)] : []),
      ...(canBeResisted(effect) ? [resist] : []),
      formAction('Weaken…', 'weaken', args),
    ]
  },
})
