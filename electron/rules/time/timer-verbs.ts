import { Arguments } from '../engine/arguments'
import { GM } from '../engine/asking'
import { ANYWAY, EFFECT, keyword, optional, param, WHO } from '../engine/params'
import { say } from '../engine/phrase'
import { newId, orRefuse, refuse, type Play, type Procedure } from '../engine/play'
import { alreadyTold, enforce, headline, note } from '../engine/recording'
import { cannotAct, timeLeft } from '../model/conditions'
import type { Verb } from '../model/game'
import { allEffects, characterOf, isHidden, sitsOn } from '../model/sheet'
import type { Effect } from '../model/state'
import { parseSpan } from '../notation/duration'
import { change } from '../party/changes'
import { damage } from '../party/harm'
import { rollSeconds, rollText, secondsGiven, type FormulaRoll } from '../party/rolling'
import { endEffect, recordEffect, rollEnd, startEffect } from './effects'
import { disturb } from './sleep'

const group = 'Timers and effects'

const visibility = (name: 'reveal' | 'hide', title: string, summary: string): Verb => ({
  name,
  title,
  group,
  summary,
  example: `${name} Hellgate`,
  params: [param('subject', 'NPC or effect', 'subject')],
  *run(play, args) {
    const revealing = name === 'reveal'
    const done = revealing ? 'revealed to the players' : 'hidden from the players'
    const character = characterOf(play, args.text('subject'))
    if (character) {
      if (!character.values.npc) refuse(`${character.name} is in the party, whom the players always see.`)
      if (isHidden(character) !== revealing) refuse(`${character.name} is already ${done}.`)
      headline(play, 'action', say`${character} is ${done}`, character)
      return yield* alreadyTold(play, () => change(play, character, 'revealed', revealing))
    }
    const effect = args.effect('subject')
    const shown = revealing ? 'all' : 'nothing'
    if (effect.shown === shown) refuse(`${effect.name} is already ${done}.`)
    effect.shown = shown
    headline(play, 'action', say`${effect} is ${done}`)
  },
})

/** The seconds that a signed time adds, or `undefined` if it has no sign. */
function* timeAdded(play: Play, text: string, roll: FormulaRoll): Procedure<number | undefined> {
  const [, sign, span = ''] = /^([-+−])\s*(.*)$/.exec(text) ?? []
  if (!sign) return undefined
  return (yield* rollSeconds(play, orRefuse(parseSpan(span)), roll)) * (sign === '+' ? 1 : -1)
}

function* setTimeLeft(play: Play, effect: Effect, args: Arguments): Procedure {
  const { clock } = play.state
  const roll = { topic: 'duration', who: GM, label: say`${effect} duration`, secret: effect.shown !== 'all' }
  const added = yield* timeAdded(play, args.text('time'), roll)
  if (added === undefined) {
    const ends = yield* rollEnd(play, args.duration('time') ?? 'instant', roll)
    if (ends === undefined) refuse(`To end it now, use: end ${effect.name}`)
    if (effect.kind === 'study' && typeof ends !== 'number') refuse('A study needs a length of time, such as 3d.')
    Object.assign(effect, { start: clock, ends })
    for (const target of effect.targets) delete target.ends
    return
  }
  if (typeof effect.ends !== 'number') refuse(`${effect.name} has no time left to change. Give it one, without a sign.`)
  if (effect.ends + added <= clock)
    refuse(`${effect.name} has only ${timeLeft(play, effect.ends)} left. To end it, use: end ${effect.name}`)
  effect.ends += added
  for (const target of effect.targets) if (target.ends !== undefined) target.ends = Math.max(clock, target.ends + added)
}

function* setDeadline(play: Play, effect: Effect, args: Arguments): Procedure {
  const tick = effect.tick ?? refuse(`${effect.name} has no deadline.`)
  const added = yield* timeAdded(play, args.text('deadline'), {
    topic: 'deadline',
    who: GM,
    label: say`${effect} deadline`,
  })
  const next =
    added === undefined ? play.state.clock + ((yield* secondsGiven(play, args, 'deadline')) ?? 0) : tick.next + added
  tick.next = Math.max(play.state.clock, next)
}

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
      keyword('on', 'On whom', 'targets'),
      keyword('secret', 'Hide it from the players', 'flag'),
      keyword('alarm', 'Stop the clock when it ends', 'flag'),
    ],
    *run(play, args) {
      const timer = { id: newId(play, 'e'), name: args.text('name') }
      const targets = args.targets()
      headline(play, 'action', say`${timer} starts`, undefined, targets)
      const ends = yield* rollEnd(play, args.duration('time') ?? 'instant', {
        who: GM,
        label: `${timer.name} duration`,
      })
      if (ends === undefined) refuse('A timer needs some time to run, such as 10m, scene or permanent.')
      const alarm = args.flag('alarm') && { alarm: 'Time is up.' }
      startEffect(play, {
        ...timer,
        kind: 'timer',
        ends,
        targets,
        shown: args.flag('secret') ? 'nothing' : 'all',
        ...alarm,
      })
    },
  },
  {
    name: 'retime',
    title: 'Edit a timer',
    group,
    summary: 'Sets the time left on any timer, its next deadline, or its name. With a sign, a time is a change.',
    example: 'retime Torch +5m',
    rolls: true,
    params: [
      EFFECT,
      optional('time', 'Time left', 'duration', { signed: true }),
      keyword('deadline', 'Time to its next deadline', 'span', { signed: true }),
      keyword('name', 'New name', 'name'),
    ],
    *run(play, args) {
      const effect = args.effect()
      if (!['time', 'deadline', 'name'].some((key) => args.has(key)))
        refuse(`Give the time left, as in: retime ${effect.name} 20m`)
      headline(play, 'override', say`${effect} is changed`)
      if (args.has('time')) yield* setTimeLeft(play, effect, args)
      if (args.has('deadline')) yield* setDeadline(play, effect, args)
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
      headline(play, effect.kind === 'timer' ? 'action' : 'override', say`${effect} is ended by the GM`)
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
      headline(play, 'action', say`${owner} spends an action to dismiss ${effect}`, owner)
      disturb(play, owner)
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
    params: [WHO, optional('on', 'What they touch', 'targets'), ANYWAY],
    *run(play, args) {
      const [who, targets] = [args.character(), args.targets()]
      const effect = allEffects(play).find((each) => each.touchDamage && sitsOn(each, who))
      if (!effect?.touchDamage) refuse(`${who.name}’s touch does no harm just now.`)
      headline(play, 'action', say`${who} touches ${targets.length > 0 ? targets : 'something'}`, who)
      enforce(play, cannotAct(play, who), args)
      const roll = { topic: 'touch', who, label: say`${effect} damage`, game: effect.game }
      const amount = yield* rollText(play, effect.touchDamage, roll)
      const outsiders = targets.filter(({ id }) => !id)
      note(play, say`Damage ${amount}${outsiders.length > 0 ? say` to ${outsiders}` : ''}`, who)
      for (const victim of targets.flatMap(({ id }) => characterOf(play, id) ?? []))
        yield* damage(play, victim, { amount })
    },
  },
  visibility('reveal', 'Reveal', 'Shows an NPC, a hidden effect or a mishap’s time left on the players’ screen.'),
  visibility(
    'hide',
    'Hide',
    'Takes an NPC or an effect, and all that it has done, off the players’ screen and exports.',
  ),
]
