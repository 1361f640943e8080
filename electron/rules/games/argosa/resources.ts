import {
  aimedAt,
  allEffects,
  ANYWAY,
  cannotAct,
  change,
  disturb,
  endEffect,
  enforce,
  everyone,
  headline,
  isGone,
  keyIn,
  keyword,
  KNOWN_SPELL,
  newId,
  numberOf,
  param,
  readKnownCast,
  refill,
  refuse,
  remember,
  rollEnd,
  say,
  startEffect,
  tableIn,
  takeEffect,
  TARGETS,
  targetsOf,
  WHO,
  type Character,
  type Effect,
  type Verb,
  type World,
} from '../../kit'
import { checkDdm, triggerDdm } from './ddm'
import { castsToday, dailyLimit, DDM, DDM_SLOT, GROUP, ID, isAdventurer, LUCK, REBUKE_SLOT, type Argosa } from './sheet'

const ITEM_DIE = 20

/** The rebukes that last until the Cultist atones. */
export function rebukesOn(world: World, cultist: Character): Effect[] {
  const tables = [REBUKE_SLOT.default, tableIn(world, REBUKE_SLOT)?.id]
  return allEffects(world).filter(
    ({ owner, ends, table }) => owner === cultist.id && ends === 'removed' && table && tables.includes(table),
  )
}

export const resourceVerbs: Verb[] = [
  {
    group: GROUP,
    name: 'use',
    title: 'Use a magic item',
    summary: 'Anyone uses an item: no casting check, no use spent, and a d20 DDM check.',
    example: 'use Borin Ring of Mist for 10m',
    rolls: true,
    params: [
      WHO,
      param('item', 'Item', 'name'),
      keyword('spell', 'Spell that it casts', 'spell', { words: ['casting'] }),
      keyword('for', 'How long it lasts', 'duration'),
      TARGETS,
      ANYWAY,
    ],
    *run(play, args) {
      const [user, item] = [args.character(), args.text('item')]
      const spell = args.has('spell') ? args.spell() : undefined
      const targets = spell ? yield* targetsOf(play, spell, args.targets()) : args.targets()
      // An item's name is its effect's, so a hidden effect hides the entry too.
      const effect = { id: spell ? undefined : newId(play, 'e'), name: item }
      headline(
        play,
        'action',
        say`${user} uses ${effect}${spell ? say` to cast ${spell}` : ''}`,
        user,
        aimedAt(play, targets),
      )
      Object.assign(play.heading, { item }, spell && { spell: spell.name, spellId: spell.id })
      enforce(play, cannotAct(play, user), args)
      const duration = args.duration('for')
      disturb(play, user)
      const triggered = yield* checkDdm(play, user, ITEM_DIE)
      if (spell) {
        const asUsed = duration ? { ...spell, duration: args.text('for') } : spell
        yield* takeEffect(play, { caster: user, spell: asUsed, targets }, { game: ID })
      } else {
        const ends = yield* rollEnd(play, duration ?? 'instant', { who: user, label: `${item} duration` })
        if (ends !== undefined) startEffect(play, { ...effect, kind: 'spell', owner: user.id, game: ID, targets, ends })
      }
      if (triggered) yield* triggerDdm(play, user, DDM_SLOT, spell)
    },
  },
  {
    group: GROUP,
    casters: true,
    name: 'atone',
    title: 'Atone',
    summary: 'A Cultist has made amends, which ends every rebuke that lasts until they do.',
    example: 'atone Sela',
    params: [WHO],
    run(play, args) {
      const cultist = args.character()
      const rebukes = rebukesOn(play, cultist)
      if (rebukes.length === 0) refuse(`${cultist.name} has nothing to atone for.`)
      headline(play, 'action', say`${cultist} atones`, cultist)
      for (const rebuke of rebukes) endEffect(play, rebuke, 'atoned for')
    },
  },
  {
    group: GROUP,
    name: 'adventure',
    title: 'Start a new adventure',
    summary: 'Restores uses, Luck, rerolls and Favour, and sets every DDM number to 1.',
    example: 'adventure',
    params: [],
    run(play) {
      headline(play, 'action', 'A new adventure begins')
      refill(play, everyone(play), 'adventure')
      for (const guest of everyone(play).filter((each) => !isGone(each) && !isAdventurer(each))) {
        const [ddm, luck] = [keyIn(ID, guest, DDM), keyIn(ID, guest, LUCK)]
        const fullLuck = numberOf(guest, `max ${luck}`)
        if (fullLuck !== undefined) change(play, guest, luck, fullLuck, { resets: true })
        if (numberOf(guest, ddm)) change(play, guest, ddm, 1, { resets: true })
      }
    },
  },
  {
    group: GROUP,
    casters: true,
    name: 'left',
    title: 'Set the casts left today',
    summary: 'Sets how much of a spell’s daily limit is left, by hand.',
    example: 'left Sela Salt Circle 2',
    params: [WHO, KNOWN_SPELL, param('to', 'Casts left today', 'number', { max: 4, signed: true })],
    run(play, args) {
      const { caster, spell } = readKnownCast<Argosa>(play, args)
      const limit = dailyLimit(caster)
      if (caster.values.cultist)
        refuse('A Cultist has no daily limit.', {
          purpose: 'To set the blessings left',
          line: `set ${caster.name} uses 2`,
        })
      const to = Math.max(0, args.number('to', Math.max(0, limit - castsToday(caster, spell))) ?? 0)
      if (to > limit) refuse(`${caster.name}’s daily limit is ${limit}. To cast past it, add “anyway” to the cast.`)
      headline(play, 'override', say`${caster}’s ${spell} is set to ${to} left today`, caster)
      remember(play, caster, spell, 'casts', limit - to, { resets: true })
    },
  },
]
