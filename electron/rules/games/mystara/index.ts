import { action, formAction } from '../../../../shared/commands'
import { plural } from '../../../../shared/text'
import type { Badge } from '../../../../shared/views'
import { adjust, change } from '../../party/changes'
import { DAY } from '../../notation/duration'
import { endEffect } from '../../time/effects'
import type { Game } from '../../model/game'
import { stat } from '../../model/sheet'
import { assess, beyondArete, castingPool, outlook } from './assess'
import { CAST_OPTIONS, castSpell } from './cast'
import { abandon, castOf, closeRound, combatVerbs, turnOrder } from './combat'
import { meditateVerb } from './meditation'
import { canBeResisted, resistVerb } from './resistance'
import { BOTCH_COST, BOTCH_RULE, BOTCH_SLOT, CASTER_FIELDS, ID, levelOf, SPELL_FIELDS, TAGS } from './sheet'
import { SPELLS } from './spells'
import { weakeningVerbs } from './weakening'
import { HEALTH_LEVELS, isIncapacitated, mend, pendingOf, wound, woundPenalty } from './wounds'

const DAYS_TO_LEARN = [1, 7]
const DAYS_TO_LEARN_HIGHER = 30

export const mystara: Game = {
  id: ID,
  name: 'Mystara',
  hue: 290,
  example: 'add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1',
  round: 3,
  levelField: 'arete',
  casterFields: CASTER_FIELDS,
  spellFields: SPELL_FIELDS,
  houseRules: [BOTCH_RULE, BOTCH_COST],
  tableSlots: [BOTCH_SLOT],
  tags: TAGS,
  spells: SPELLS,
  tables: [],
  castOptions: CAST_OPTIONS,
  verbs: [...combatVerbs, ...weakeningVerbs, resistVerb, meditateVerb],
  assess,
  outlook,
  cast: castSpell,
  damage: wound,
  heal: mend,
  panel: turnOrder,
  beforeTimeMoves: closeRound,
  cannotLearn: beyondArete,
  partyMenu: [formAction('Meditate…', 'meditate', { time: '1h' })],

  study: { seconds: (spell) => (DAYS_TO_LEARN[levelOf(spell) - 1] ?? DAYS_TO_LEARN_HIGHER) * DAY },
  ceilings: (mage) => ({ willpower: stat(mage, 'maxWillpower') }),
  downed: (mage) => (isIncapacitated(mage) ? 'incapacitated' : undefined),
  aliasesOf: ({ values }) => (values.reverse ? [{ name: String(values.reverse), args: { reversed: true } }] : []),
  onNight: (play, mage) => void adjust(play, mage, 'willpower', 1),

  /** Casting a spell that is already begun is its second step, with the options chosen then. */
  resume(world, cast) {
    const begun = pendingOf(world, 'begun', cast.caster).find(({ spell }) => spell === cast.spell.id)
    return begun ? castOf(world, begun, cast.options.raw) : cast
  },

  afterSet(play, mage, keys) {
    if (stat(mage, 'aggravated') <= stat(mage, 'wounds')) return
    if (keys.includes('aggravated')) change(play, mage, 'wounds', stat(mage, 'aggravated'))
    else change(play, mage, 'aggravated', stat(mage, 'wounds'))
  },

  afterFall(play, character) {
    for (const begun of pendingOf(play, 'begun', character)) abandon(play, begun)
    for (const initiative of pendingOf(play, 'initiative', character)) endEffect(play, initiative)
  },

  restOutlook(_, mage, { night, shortfall }) {
    const willpower = stat(mage, 'willpower')
    if (willpower >= stat(mage, 'maxWillpower')) return []
    return [night ? `a night’s rest gives back 1 Willpower` : `Willpower stays at ${willpower}, ${shortfall}`]
  },

  card(world, mage) {
    const [begun] = pendingOf(world, 'begun', mage)
    const [penalty, aggravated] = [isIncapacitated(mage) ? 0 : woundPenalty(mage), stat(mage, 'aggravated')]
    const badges: (Badge | false | undefined)[] = [
      begun && { text: `casting ${begun.name}`, tone: 'plain' },
      penalty > 0 && { text: `−${plural(penalty, 'die', 'dice')}`, tone: 'warning' },
    ]
    const who = { who: mage.id }
    return {
      summary: `Arete ${stat(mage, 'arete')} · ${plural(castingPool(mage), 'die', 'dice')}`,
      meters: [
        { label: 'Willpower', value: stat(mage, 'willpower'), max: stat(mage, 'maxWillpower') },
        {
          label: 'Wounds',
          value: stat(mage, 'wounds'),
          max: HEALTH_LEVELS,
          rising: { from: 0 },
          ...(aggravated > 0 && { note: `${aggravated} agg` }),
        },
      ],
      badges: badges.filter((badge) => typeof badge === 'object'),
      menu: [
        formAction('Begin a cast in combat…', 'begin', who),
        formAction('Initiative…', 'initiative', who),
        formAction('Meditate…', 'meditate', { who: [mage.id], time: '1h' }),
      ],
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

  effectActions(_, effect) {
    if (effect.strength === undefined) return []
    const args = { effect: effect.id }
    return [
      ...(effect.tags.includes('images') ? [action('An image is struck', 'strike', args)] : []),
      ...(canBeResisted(effect)
        ? [formAction('Resist or see through…', 'resist', { ...args, by: effect.targets[0]?.name ?? '' })]
        : []),
      formAction('Weaken…', 'weaken', args),
    ]
  },
}
