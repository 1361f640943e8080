import { action, formAction } from '../../../../shared/commands'
import { listOf } from '../../../../shared/text'
import { change, setCasts, setLocked } from '../../party/changes'
import type { Game } from '../../model/game'
import { drainStaminaThenHealth, restoreHealthThenStamina } from '../../party/harm'
import { keyword, modifier, TARGETS } from '../../engine/params'
import type { World } from '../../engine/play'
import { is, knownSpells, stat, tallyOf } from '../../model/sheet'
import { COMMON_TAGS } from '../../magic/spell-effects'
import type { Character } from '../../model/state'
import { assess, outlook } from './assess'
import { castSpell } from './cast'
import { study } from './learning'
import { MISHAPS } from './mishaps'
import { overrides } from './overrides'
import { baseDifficulty, CASTER_FIELDS, ESCALATION, ID, MISHAP_SLOT, SPELL_FIELDS } from './sheet'
import { SPELLS } from './spells'

const spellsThatAre = (world: World, caster: Character, worn: 'casts' | 'locked') =>
  knownSpells(world, caster).filter((spell) => tallyOf(caster, spell)[worn])

export const blade: Game = {
  id: ID,
  name: 'Blade and Spell',
  hue: 55,
  example: 'add Mira blade mind 9 stamina 6 health 6',
  round: 10,
  levelField: 'level',
  casterFields: CASTER_FIELDS,
  spellFields: SPELL_FIELDS,
  houseRules: [ESCALATION],
  tableSlots: [MISHAP_SLOT],
  tags: COMMON_TAGS,
  spells: SPELLS,
  tables: [MISHAPS],
  castOptions: [
    TARGETS,
    modifier('Bonus to the check', ['mod', 'bonus']),
    keyword('difficulty', 'Situational difficulty', 'number', { words: ['difficulty', 'diff'], max: 20 }),
  ],
  verbs: overrides,
  assess,
  outlook,
  cast: castSpell,
  study,

  ceilings: (caster) => ({ stamina: stat(caster, 'maxStamina'), health: stat(caster, 'maxHealth') }),
  damage: (play, caster, { amount }) => drainStaminaThenHealth(play, caster, amount),
  heal: (play, caster, { amount }) => restoreHealthThenStamina(play, caster, amount),

  afterSet(play, caster, keys) {
    if (stat(caster, 'health') > 0 || is(caster, 'dead')) return
    if (keys.includes('health')) change(play, caster, 'dead', true)
    else change(play, caster, 'health', 1)
  },

  onNewDay(play, caster) {
    if (Object.values(caster.spells).some(({ locked }) => locked))
      for (const spell of spellsThatAre(play, caster, 'locked')) setLocked(play, caster, spell, false)
  },

  onUnbrokenSleep(play, caster) {
    if (Object.values(caster.spells).some(({ casts }) => casts))
      for (const spell of spellsThatAre(play, caster, 'casts'))
        setCasts(play, caster, spell, 0, 'difficulty', baseDifficulty(spell))
  },

  restOutlook(world, caster, { unbroken, newDay }) {
    const names = (worn: 'casts' | 'locked') => listOf(spellsThatAre(world, caster, worn).map(({ name }) => name))
    const [raised, locked] = [names('casts'), names('locked')]
    return [
      raised &&
        (unbroken
          ? `difficulty resets for ${raised}`
          : `difficulty stays raised for ${raised}, short of eight unbroken hours`),
      locked && (newDay ? `the new day unlocks ${locked}` : `${locked} will still be locked, until the next day`),
    ].filter(Boolean)
  },

  card: (_, caster) => ({
    summary: `Mind ${stat(caster, 'mind')}`,
    meters: [
      { label: 'Stamina', value: stat(caster, 'stamina'), max: stat(caster, 'maxStamina') },
      { label: 'Health', value: stat(caster, 'health'), max: stat(caster, 'maxHealth') },
    ],
  }),

  spellActions({ caster, spell }) {
    const args = { who: caster.id, spell: spell.id }
    const { casts, locked } = tallyOf(caster, spell)
    return [
      locked ? action('Unlock', 'unlock', args) : action('Lock', 'lock', args),
      formAction('Set difficulty…', 'difficulty', { ...args, to: baseDifficulty(spell) + casts }),
    ]
  },
}
