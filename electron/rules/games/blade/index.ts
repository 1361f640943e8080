import {
  action,
  adjust,
  change,
  COMMON_TAGS,
  DAY,
  defineGame,
  formAction,
  keyword,
  knownSpells,
  modifier,
  say,
  TARGETS,
} from '../../kit'
import { assess, outlook } from './assess'
import { rollCast } from './cast'
import { finishStudy } from './learning'
import { MISHAPS } from './mishaps'
import { overrides } from './overrides'
import { CASTER_FIELDS, ESCALATION, ID, MEMORY, memoryOf, MISHAP_SLOT, POOLS, SPELL_FIELDS, type Blade } from './sheet'
import { SPELLS } from './spells'

export const blade = defineGame<Blade>({
  id: ID,
  name: 'Blade and Spell',
  hue: 55,
  example: 'add Mira blade mind 9 stamina 6 health 6',
  round: 10,
  levelField: 'level',
  casterFields: CASTER_FIELDS,
  spellFields: SPELL_FIELDS,
  pools: POOLS,
  memory: MEMORY,
  houseRules: [ESCALATION],
  tableSlots: [MISHAP_SLOT],
  tags: COMMON_TAGS,
  spells: SPELLS,
  tables: [MISHAPS],
  lostWord: 'lost to the void',
  castOptions: [
    TARGETS,
    modifier('Bonus to the check', ['mod', 'bonus']),
    keyword('difficulty', 'Situational difficulty', 'number', { words: ['difficulty', 'diff'], max: 20 }),
  ],
  verbs: overrides,
  assess,
  outlook,
  cast: rollCast,
  studySeconds: () => 7 * DAY,
  finishStudy,

  damage(play, character, { amount }) {
    const absorbed = -adjust(play, character, 'stamina', -amount)
    adjust(play, character, 'health', absorbed - amount)
    if (character.values.health === 0) change(play, character, 'dead', true)
  },

  heal(play, character, { amount }) {
    const mended = adjust(play, character, 'health', amount)
    adjust(play, character, 'stamina', amount - mended)
  },

  afterSet(play, character, keys) {
    if (character.values.health > 0 || character.values.dead) return
    if (keys.includes('health')) change(play, character, 'dead', true)
    else change(play, character, 'health', 1)
  },

  restOutlook(world, caster, { unbroken, newDay }) {
    const names = (worn: 'casts' | 'locked') =>
      say`${knownSpells(world, caster).filter((spell) => memoryOf(caster, spell)[worn])}`.text
    const [raised, locked] = [names('casts'), names('locked')]
    const difficulty = unbroken
      ? `difficulty resets for ${raised}`
      : `difficulty stays raised for ${raised}, short of eight unbroken hours`
    const lock = newDay ? `the new day unlocks ${locked}` : `${locked} will still be locked, until the next day`
    return [raised && difficulty, locked && lock].filter(Boolean)
  },

  card: (_, { caster, values }) => ({ summary: caster ? `Mind ${values.mind}` : `Level ${values.level}` }),

  spellActions({ caster, spell }) {
    const args = { who: caster.id, spell: spell.id }
    const { casts, locked } = memoryOf(caster, spell)
    return [
      locked ? action('Unlock', 'unlock', args) : action('Lock', 'lock', args),
      formAction('Set difficulty…', 'difficulty', { ...args, to: spell.values.difficulty + casts }),
    ]
  },
})
