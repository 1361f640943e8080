import { listOf } from '../../../shared/text'
import { rollFormula } from '../engine/asking'
import { wordTargets } from '../magic/casting'
import { change } from '../party/changes'
import { endEffect, recordEffect, rollEnd, startEffect } from './effects'
import { parseFormula, trusted } from '../notation/formula'
import type { Verb } from '../model/game'
import { damage } from '../party/harm'
import { EFFECT, keyword, optional, param, TARGETS, WHO } from '../engine/params'
import { alreadyTold, announce, isHidden, note, refuse, secretly, type Heading, type Play } from '../engine/play'
import { allEffects, cannotAct, characterOf, is, sitsOn } from '../model/sheet'
import { lookUp, type Character, type Effect } from '../model/state'

const group = 'Timers and effects'

export function announceEffect(
  play: Play,
  kind: Heading['kind'],
  title: string,
  effect: Effect,
  who?: Character,
): void {
  announce(play, kind, title, who)
  if (effect.shown === 'nothing') play.heading.secret = true
}

const visibility = (name: 'reveal' | 'hide', title: string, summary: string): Verb => ({
  name,
  title,
  group,
  summary,
  example: `${name} Hellgate`,
  params: [param('subject', 'NPC or effect', 'subject')],
  run(play, args) {
    const revealing = name === 'reveal'
    const done = revealing ? 'is revealed to the players' : 'is hidden from the players'
    const character = lookUp(play.state.characters, args.text('subject'))
    if (character) {
      if (!is(character, 'npc')) refuse(`${character.name} is in the party, whom the players always see.`)
      if (isHidden(character) !== revealing) refuse(`${character.name} ${done.replace('is', 'is already')}.`)
      alreadyTold(play, () => change(play, character, 'revealed', revealing))
      return announce(play, 'action', `${character.name} ${done}`, character)
    }
    const effect = args.effect('subject')
    const shown = revealing ? 'all' : 'nothing'
    if (effect.shown === shown) refuse(`${effect.name} ${done.replace('is', 'is already')}.`)
    effect.shown = shown
    announceEffect(play, 'action', `${effect.name} ${done}`, effect)
  },
})

export const timerVerbs: Verb[] = [
  {
    name: 'timer',
    title: 'Start a timer',
    group,
    summary: 'Starts a timer of your own. “alarm” stops the clock when it ends.',
    example: 'timer Torch 1h',
    rolls: true,
    params: [
      param('name', 'Name', 'name'),
      param('time', 'How long', 'duration'),
      { ...TARGETS, label: 'On whom' },
      keyword('secret', 'Hide it from the players', 'flag'),
      keyword('alarm', 'Stop the clock when it ends', 'flag'),
    ],
    *run(play, args) {
      const [name, targets] = [args.text('name'), args.targets()]
      announce(play, 'action', `${name} starts${wordTargets(play, targets)}`)
      const onHidden = targets.some(({ id }) => {
        const character = characterOf(play, id)
        return character && isHidden(character)
      })
      const secret = args.flag('secret') || onHidden
      if (secret) play.heading.secret = true
      const ends = yield* rollEnd(play, args.duration('time') ?? 'instant', { who: 'GM', label: `${name} duration` })
      if (ends === undefined) refuse('A timer needs some time to run, such as 10m, scene or permanent.')
      const alarm = args.flag('alarm') && { alarm: 'Time is up.' }
      startEffect(play, { name, kind: 'timer', ends, targets, shown: secret ? 'nothing' : 'all', ...alarm })
    },
  },
  {
    name: 'retime',
    title: 'Edit a timer',
    group,
    summary: 'Sets the time left on any timer, its next deadline, or its name.',
    example: 'retime Torch 20m',
    rolls: true,
    params: [
      EFFECT,
      optional('time', 'Time left', 'duration'),
      keyword('deadline', 'Time to its next deadline', 'span'),
      keyword('name', 'New name', 'name'),
    ],
    *run(play, args) {
      const effect = args.effect()
      const [duration, deadline] = [args.duration('time'), args.seconds('deadline')]
      if (!duration && !deadline && !args.has('name')) refuse(`Give the time left, as in: retime ${effect.name} 20m`)
      announceEffect(play, 'override', `${effect.name} is set by hand`, effect)
      if (duration) {
        const roll = rollEnd(play, duration, { who: 'GM', label: `${effect.name} duration` })
        const ends = yield* secretly(play, effect.shown !== 'all', roll)
        if (ends === undefined) refuse(`To end it now, use: end ${effect.name}`)
        if (effect.kind === 'study' && typeof ends !== 'number') refuse('A study needs a length of time, such as 3d.')
        effect.ends = ends
        for (const target of effect.targets) delete target.ends
      }
      if (deadline) (effect.tick ?? refuse(`${effect.name} has no deadline.`)).next = play.state.clock + deadline
      effect.name = args.text('name') || effect.name
      recordEffect(play, effect, 'alter')
    },
  },
  {
    name: 'end',
    title: 'End a timer',
    group,
    summary: 'Ends any timer or effect by hand.',
    example: 'end Torch',
    params: [EFFECT],
    run(play, args) {
      const effect = args.effect()
      announceEffect(play, effect.kind === 'timer' ? 'action' : 'override', `${effect.name} is ended by the GM`, effect)
      endEffect(play, effect)
    },
  },
  {
    name: 'dismiss',
    title: 'Dismiss a spell',
    group,
    summary: 'A caster, or an item’s user, ends their own spell early.',
    example: 'dismiss Salt Circle',
    params: [EFFECT],
    run(play, args) {
      const effect = args.effect()
      const owner = effect.kind === 'spell' ? characterOf(play, effect.owner) : undefined
      if (!owner) refuse(`${effect.name} is no one’s spell. To end it by hand, use: end ${effect.name}`)
      const hindrance = cannotAct(play, owner)
      if (hindrance) refuse(`${hindrance} To end it by hand, use: end ${effect.name}`)
      announceEffect(play, 'action', `${owner.name} spends an action to dismiss ${effect.name}`, effect, owner)
      endEffect(play, effect, 'dismissed')
    },
  },
  {
    name: 'touch',
    title: 'Touch',
    group,
    summary: 'Someone whose touch does harm touches a target.',
    example: 'touch Mira Borin',
    rolls: true,
    params: [WHO, optional('on', 'What they touch', 'targets')],
    *run(play, args) {
      const [who, targets] = [args.character(), args.targets()]
      const effect = allEffects(play).find((each) => each.touchDamage && sitsOn(each, who))
      if (!effect?.touchDamage) refuse(`${who.name}’s touch does no harm just now.`)
      announce(
        play,
        'action',
        `${who.name} touches ${wordTargets(play, targets).slice(' on '.length) || 'something'}`,
        who,
      )
      const amount = yield* rollFormula(play, trusted(parseFormula(effect.touchDamage)), {
        who,
        label: `${effect.name} damage`,
      })
      const outsiders = targets.filter(({ id }) => !id).map(({ name }) => name)
      note(play, `Damage ${amount}${outsiders.length > 0 ? ` to ${listOf(outsiders)}` : ''}`, who)
      for (const target of targets) {
        const victim = characterOf(play, target.id)
        if (victim) yield* damage(play, victim, { amount })
      }
    },
  },
  visibility('reveal', 'Reveal', 'Shows an NPC, a hidden effect or a mishap’s time left on the players’ screen.'),
  visibility('hide', 'Hide', 'Takes an NPC or an effect off the players’ screen.'),
]
