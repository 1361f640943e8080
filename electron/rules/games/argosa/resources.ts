import { listOf } from '../../../../shared/text'
import { askNumber } from '../../engine/asking'
import { enforce, readCast, wordTargets } from '../../magic/casting'
import { adjust, change, keyIn, setCasts } from '../../party/changes'
import { rollEnd, startEffect } from '../../time/effects'
import type { Verb } from '../../model/game'
import { ANYWAY, keyword, KNOWN_SPELL, optional, param, TARGETS, WHO } from '../../engine/params'
import { announce, announceGroup, refuse } from '../../engine/play'
import { cannotAct, castersOf, everyone, isGone, numberOf, stat } from '../../model/sheet'
import { wake } from '../../time/sleep'
import { takeEffect } from '../../magic/spell-effects'
import { checkDdm, triggerDdm } from './ddm'
import { allowances, dailyLimit, GROUP, ID } from './sheet'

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
      announce(
        play,
        'action',
        `${user.name} uses ${item}${spell ? ` to cast ${spell.name}` : ''}${wordTargets(play, targets)}`,
        user,
      )
      enforce(play, cannotAct(play, user), args)
      const duration = args.duration('for')
      wake(play, user)
      const triggered = yield* checkDdm(play, user, ITEM_DIE)
      if (spell)
        yield* takeEffect(
          play,
          { caster: user, spell: duration ? { ...spell, duration: args.text('for') } : spell, targets },
          { game: ID },
        )
      else {
        const ends = yield* rollEnd(play, duration ?? 'instant', { who: user, label: `${item} duration` })
        if (ends !== undefined)
          startEffect(play, { name: item, kind: 'spell', owner: user.id, game: ID, targets, ends })
      }
      if (triggered) yield* triggerDdm(play, user, spell)
    },
  },
  {
    group: GROUP,
    game: ID,
    name: 'rest',
    title: 'Rest for spell uses',
    summary: 'A rest gives back as many spell uses as the GM says, none by default.',
    example: 'rest Sela 2',
    params: [
      optional('who', 'Who rests', 'characters'),
      optional('uses', 'Uses that come back', 'number', { max: 12 }),
    ],
    *run(play, args) {
      const casters = args.has('who')
        ? args.characters('who')
        : castersOf(play, ID).filter((caster) => !cannotAct(play, caster))
      if (casters.length === 0) refuse('No one here has spell uses to rest for. For a night’s rest, use: sleep 8h')
      announceGroup(play, 'action', casters, (names) => `${listOf(names)} rest${names.length > 1 ? '' : 's'}`)
      for (const caster of casters) {
        const spent = allowances(caster).uses - stat(caster, 'uses')
        if (spent === 0) continue
        const back =
          args.number('uses') ??
          (yield* askNumber(`How many spell uses does ${caster.name} get back?`, { max: spent, default: 0 }))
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
      announce(play, 'action', 'A new adventure begins')
      for (const character of everyone(play).filter((each) => !isGone(each))) {
        const [ddm, luck] = [keyIn(ID, character, 'ddm'), keyIn(ID, character, 'luck')]
        const full = character.game === ID ? allowances(character) : { [luck]: numberOf(character, `max ${luck}`) }
        for (const [key, value] of Object.entries({ ...full, [ddm]: 1 }))
          if (value !== undefined && numberOf(character, key) !== undefined) change(play, character, key, value)
      }
    },
  },
  {
    group: GROUP,
    game: ID,
    name: 'left',
    title: 'Set the casts left today',
    summary: 'Sets how much of a spell’s daily limit is left, by hand.',
    example: 'left Sela Salt Circle 2',
    params: [WHO, KNOWN_SPELL, param('to', 'Casts left today', 'number', { max: 4 })],
    run(play, args) {
      const { caster, spell } = readCast(play, args)
      const [limit, to] = [dailyLimit(caster), args.number('to') ?? 0]
      if (!caster.spells[spell.id]) refuse(`${caster.name} does not know ${spell.name}.`)
      if (to > limit) refuse(`${caster.name}’s daily limit is ${limit}. To cast past it, add “anyway” to the cast.`)
      announce(play, 'override', `${caster.name}’s ${spell.name} is set to ${to} left today`, caster)
      setCasts(play, caster, spell, limit - to, 'casts today')
    },
  },
]
