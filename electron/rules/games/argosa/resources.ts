import {
  absence,
  adjust,
  agreeing,
  aimedAt,
  ANYWAY,
  askNumber,
  cannotAct,
  change,
  disturb,
  enforce,
  everyone,
  headline,
  headlineGroup,
  isGone,
  keyIn,
  keyword,
  KNOWN_SPELL,
  newId,
  numberOf,
  optional,
  param,
  readKnownCast,
  refill,
  refuse,
  remember,
  rollEnd,
  say,
  startEffect,
  takeEffect,
  TARGETS,
  WHO,
  type Verb,
} from '../../kit'
import { checkDdm, triggerDdm } from './ddm'
import { castsToday, dailyLimit, DDM, GROUP, ID, isAdventurer, LUCK, type Argosa } from './sheet'

const ITEM_DIE = 20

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
      const [user, item, targets] = [args.character(), args.text('item'), args.targets()]
      const spell = args.has('spell') ? args.spell() : undefined
      // An item's name is its effect's, so a hidden effect hides the entry too.
      const effect = { id: spell ? undefined : newId(play, 'e'), name: item }
      headline(
        play,
        'action',
        say`${user} uses ${effect}${spell ? say` to cast ${spell}` : ''}`,
        user,
        aimedAt(play, targets),
      )
      if (spell) Object.assign(play.heading, { spell: spell.name, spellId: spell.id })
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
      if (triggered) yield* triggerDdm(play, user, spell)
    },
  },
  {
    group: GROUP,
    casters: true,
    name: 'rest',
    title: 'Rest for spell uses',
    summary: 'A rest gives back as many spell uses as the GM says, none by default.',
    example: 'rest Sela 2',
    params: [
      optional('who', 'Who rests', 'characters'),
      optional('uses', 'Uses that come back', 'number', { max: 12 }),
    ],
    *run(play, args) {
      const named = args.has('who') ? args.characters() : everyone(play).filter((each) => !absence(play, each))
      const casters = named.filter(isAdventurer).filter(({ caster }) => caster)
      if (casters.length === 0) refuse('No one here has spell uses to rest for. For a night’s rest, use: sleep 8h')
      headlineGroup(play, 'action', casters, (shown) => say`${shown} ${agreeing(shown, 'rests', 'rest')}`)
      for (const caster of casters) {
        const spent = caster.values.level - caster.values.uses
        if (spent <= 0) continue
        const prompt = say`How many spell uses does ${caster} get back?`
        const back = args.number('uses') ?? (yield* askNumber('uses', prompt, { max: spent, default: 0 }))
        adjust(play, caster, 'uses', back ?? 0)
      }
    },
  },
  {
    group: GROUP,
    name: 'adventure',
    title: 'Start a new adventure',
    summary: 'Restores uses, Luck and rerolls, and sets every DDM number to 1.',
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
      const to = Math.max(0, args.number('to', Math.max(0, limit - castsToday(caster, spell))) ?? 0)
      if (to > limit) refuse(`${caster.name}’s daily limit is ${limit}. To cast past it, add “anyway” to the cast.`)
      headline(play, 'override', say`${caster}’s ${spell} is set to ${to} left today`, caster)
      remember(play, caster, spell, 'casts', limit - to, { resets: true })
    },
  },
]
