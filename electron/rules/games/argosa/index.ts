import { action, formAction } from '../../../../shared/commands'
import type { Badge } from '../../../../shared/views'
import { adjust, setCasts } from '../../party/changes'
import { endEffect } from '../../time/effects'
import type { Game } from '../../model/game'
import { note } from '../../engine/play'
import { allEffects, is, knownSpells, stat, tallyOf } from '../../model/sheet'
import type { Character } from '../../model/state'
import { assess, outlook, usesAreLimited } from './assess'
import { CAST_OPTIONS, castSpell } from './cast'
import { ddmNumber } from './ddm'
import { DDM_TABLE } from './ddm-table'
import { perceptionVerbs } from './perception'
import { resourceVerbs } from './resources'
import * as sheet from './sheet'
import { SPELLS } from './spells'

const { ID, allowances, dailyLimit } = sheet

const HINDRANCES = [
  { key: 'speech', badge: 'cannot speak', lose: 'Cannot speak', regain: 'Can speak again' },
  { key: 'hand', badge: 'no free hand', lose: 'Has no free hand', regain: 'Has a free hand again' },
  { key: 'spellbook', badge: 'no spellbook', lose: 'Is without the spellbook', regain: 'Has the spellbook again' },
]

const hasCastToday = (caster: Character) => Object.values(caster.spells).some(({ casts }) => casts > 0)

export const argosa: Game = {
  id: ID,
  name: 'Argosa',
  hue: 175,
  example: 'add Sela argosa level 3 int 15 hp 12',
  round: 6,
  levelField: 'level',
  casterFields: sheet.CASTER_FIELDS,
  spellFields: sheet.SPELL_FIELDS,
  houseRules: [sheet.USES_RULE, sheet.DDM_RULE, sheet.DAILY_RULE, sheet.FORBIDDEN_RULE],
  tableSlots: [sheet.DDM_SLOT],
  tags: sheet.TAGS,
  spells: SPELLS,
  tables: [DDM_TABLE],
  castOptions: CAST_OPTIONS,
  verbs: [...resourceVerbs, ...perceptionVerbs],
  assess,
  outlook,
  cast: castSpell,
  partyMenu: [
    formAction('Use a magic item…', 'use'),
    formAction('Sense magic…', 'sense'),
    action('Rest for spell uses', 'rest'),
    action('Start a new adventure', 'adventure'),
  ],

  ceilings: (caster) => ({ hp: stat(caster, 'maxHp'), ...allowances(caster) }),
  damage: (play, caster, { amount }) => void adjust(play, caster, 'hp', -amount),
  heal: (play, caster, { amount }) => void adjust(play, caster, 'hp', amount),
  downed: (caster) => (stat(caster, 'hp') === 0 ? 'unconscious' : undefined),

  afterSet(play, caster, keys) {
    if (keys.includes('int') && dailyLimit(caster) === 0)
      note(play, `Int ${stat(caster, 'int')} allows no casts: that takes 13 or more`, caster)
  },

  afterFall(play, character) {
    for (const effect of allEffects(play)) {
      const theirs = effect.kind === 'spell' && effect.game === ID && effect.owner === character.id
      if (theirs && !effect.tags.includes('outlasts')) endEffect(play, effect, 'its caster has fallen')
    }
  },

  onNight(play, caster) {
    if (!hasCastToday(caster) || !is(caster, 'spellbook')) return
    for (const spell of knownSpells(play, caster)) setCasts(play, caster, spell, 0, 'casts today')
  },

  restOutlook(world, caster, { night, shortfall }) {
    const lacking = night ? (is(caster, 'spellbook') ? '' : 'without the spellbook') : shortfall
    const spent = usesAreLimited(world) && stat(caster, 'uses') < allowances(caster).uses
    return [
      hasCastToday(caster) ? (lacking ? `daily limits stay spent, ${lacking}` : 'daily limits reset') : '',
      spent ? `uses stay at ${stat(caster, 'uses')} until you give some back with “rest”` : '',
    ].filter(Boolean)
  },

  card(world, caster) {
    const full = allowances(caster)
    const who = { who: caster.id }
    const hindered = HINDRANCES.filter(({ key }) => !is(caster, key)).map(({ badge }) => badge)
    const warnings = [...hindered, ...(dailyLimit(caster) === 0 ? ['Int allows no casts'] : [])]
    return {
      summary: `Level ${stat(caster, 'level')} · Int ${stat(caster, 'int')}`,
      meters: [
        { label: 'HP', value: stat(caster, 'hp'), max: stat(caster, 'maxHp') },
        ...(usesAreLimited(world) ? [{ label: 'Uses', value: stat(caster, 'uses'), max: full.uses }] : []),
        { label: 'Luck', value: stat(caster, 'luck'), max: full.luck },
        { label: 'Rerolls', value: stat(caster, 'rerolls'), max: full.rerolls },
        {
          label: 'DDM',
          value: ddmNumber(world, caster),
          max: Math.max(sheet.ddmDie(caster), ddmNumber(world, caster)),
          rising: { from: 1 },
        },
      ],
      badges: warnings.map((text): Badge => ({ text, tone: 'warning' })),
      menu: [
        formAction('Use a magic item…', 'use', who),
        action('Sense magic', 'sense', who),
        action('Rest for spell uses', 'rest', { who: [caster.id] }),
        ...HINDRANCES.map(({ key, lose, regain }) =>
          action(is(caster, key) ? lose : regain, 'set', { ...who, values: { [key]: !is(caster, key) } }),
        ),
      ],
    }
  },

  spellActions: ({ caster, spell }) => [
    formAction('Set casts left…', 'left', {
      who: caster.id,
      spell: spell.id,
      to: Math.max(0, dailyLimit(caster) - tallyOf(caster, spell).casts),
    }),
  ],

  effectActions: (_, { id, tags }) =>
    tags.includes('illusion') ? [formAction('Disbelieve or touch…', 'disbelieve', { effect: id })] : [],
}
