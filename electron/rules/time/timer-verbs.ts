import type { Arguments } from '../engine/arguments'
import { GM } from '../engine/asking'
import { ANYWAY, EFFECT, keyword, optional, param, WHO } from '../engine/params'
import { say } from '../engine/phrase'
import { newId, orRefuse, refuse, type Play, type Procedure } from '../engine/play'
import { agreeing, alreadyTold, enforce, headline, note } from '../engine/recording'
import { cannotAct, timeLeft } from '../model/conditions'
import type { Verb } from '../model/game'
import { allEffects, characterOf, isHidden, isSameTarget, sitsOn } from '../model/sheet'
import type { Effect } from '../model/state'
import { parseSpan } from '../notation/duration'
import { change } from '../party/changes'
import { damage } from '../party/harm'
import { rollSeconds, rollText, secondsGiven, type FormulaRoll } from '../party/rolling'
import { endEffect, recordEffect, release, rollEnd, startEffect } from './effects'
import { nextTime } from './recurring'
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
    const characters = args
      .text('subject')
      .split(',')
      .flatMap((id) => characterOf(play, id) ?? [])
    if (characters.length > 0) {
      const insider = characters.find(({ values }) => !values.npc)
      if (insider) refuse(`${insider.name} is in the party, whom the players always see.`)
      const changing = characters.filter((character) => isHidden(character) === revealing)
      if (changing.length === 0) refuse(say`${characters} ${agreeing(characters, 'is', 'are')} already ${done}.`.text)
      headline(play, 'action', say`${changing} ${agreeing(changing, 'is', 'are')} ${done}`)
      play.heading.beat = 'disclosure'
      for (const character of changing) yield* alreadyTold(play, () => change(play, character, 'revealed', revealing))
      return
    }
    const effect = args.effect('subject')
    const shown = revealing ? 'all' : 'nothing'
    if (effect.shown === shown) refuse(`${effect.name} is already ${done}.`)
    effect.shown = shown
    headline(play, 'action', say`${effect} is ${done}`)
    play.heading.beat = 'disclosure'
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
  if (effect.recurs && effect.ends === 'removed') return yield* setDeadline(play, effect, args, 'time')
  const roll = { topic: 'duration', who: GM, label: say`${effect} duration`, secret: effect.shown !== 'all' }
  const added = yield* timeAdded(play, args.text('time'), roll)
  if (added === undefined) {
    const ends = yield* rollEnd(play, args.duration('time') ?? 'instant', roll)
    if (ends === undefined) refuse('That leaves it no time.', { purpose: 'To end it now', line: `end ${effect.name}` })
    if (effect.kind === 'study' && typeof ends !== 'number') refuse('A study needs a length of time, such as 3d.')
    Object.assign(effect, { start: clock, ends })
    for (const target of effect.targets) delete target.ends
    return
  }
  if (typeof effect.ends !== 'number') refuse(`${effect.name} has no time left to change. Give it one, without a sign.`)
  if (effect.ends + added <= clock)
    refuse(`${effect.name} has only ${timeLeft(play, effect.ends)} left.`, {
      purpose: 'To end it',
      line: `end ${effect.name}`,
    })
  effect.ends += added
  for (const target of effect.targets) if (target.ends !== undefined) target.ends = Math.max(clock, target.ends + added)
}

function* setDeadline(play: Play, effect: Effect, args: Arguments, key: string): Procedure {
  const due = effect.tick ?? effect.recurs ?? refuse(`${effect.name} has no deadline.`)
  const added = yield* timeAdded(play, args.text(key), { topic: 'deadline', who: GM, label: say`${effect} deadline` })
  const next = added === undefined ? play.state.clock + ((yield* secondsGiven(play, args, key)) ?? 0) : due.next + added
  due.next = Math.max(play.state.clock + 1, next)
}

export const timerVerbs: Verb[] = [
  {
    name: 'timer',
    title: 'Start a timer',
    group,
    summary: 'Starts a timer of your own. On someone it is a condition, which with no time lasts until it is ended.',
    example: 'timer Torch 1h',
    rolls: true,
    params: [
      param('name', 'Name', 'name'),
      optional('time', 'How long', 'duration'),
      keyword('on', 'On whom', 'targets'),
      keyword('every', 'It comes round every', 'span'),
      keyword('table', 'And rolls on', 'table', { words: ['roll', 'rolling'] }),
      keyword('secret', 'Hide it from the players', 'flag'),
      keyword('alarm', 'Stop the clock when it is up', 'flag'),
    ],
    *run(play, args) {
      const timer = { id: newId(play, 'e'), name: args.text('name') }
      const [targets, every] = [args.targets(), args.span('every') && args.text('every')]
      if (args.has('table') && !every)
        refuse('Say how often it rolls.', { line: `timer ${timer.name} every 20m roll ${args.table().name}` })
      headline(play, 'action', say`${timer} starts`, undefined, targets)
      const duration = args.duration('time') ?? (every || targets.length > 0 ? 'removed' : 'instant')
      const ends = yield* rollEnd(play, duration, { who: GM, label: `${timer.name} duration` })
      if (ends === undefined)
        refuse('A timer needs some time to run, such as 10m, scene or permanent.', {
          purpose: 'For a condition',
          line: `timer ${timer.name} on Borin`,
        })
      const table = args.has('table') && { table: args.table().id }
      const recurs = every && {
        recurs: { every, from: play.state.clock, next: yield* nextTime(play, timer, every), ...table },
      }
      const alarm = args.flag('alarm') && { alarm: 'Time is up.' }
      const shown = args.flag('secret') ? 'nothing' : 'all'
      startEffect(play, { ...timer, kind: 'timer', ends, targets, shown, ...alarm, ...recurs })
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
        refuse('Give the time left.', { line: `retime ${effect.name} 20m` })
      headline(play, 'override', say`${effect} is changed`)
      if (args.has('time')) yield* setTimeLeft(play, effect, args)
      if (args.has('deadline')) yield* setDeadline(play, effect, args, 'deadline')
      effect.name = args.text('name') || effect.name
      recordEffect(play, effect, 'alter', effect.recurs && `next in ${timeLeft(play, effect.recurs.next)}`)
    },
  },
  {
    name: 'end',
    title: 'End a timer',
    group,
    summary: 'Ends any timer or effect by hand, or with “on” only for those named.',
    example: 'end Torch',
    params: [EFFECT, keyword('on', 'Only for', 'targets', { words: ['on', 'for'] })],
    run(play, args) {
      const freed = args.targets()
      const effects = freed.length > 0 ? args.effects() : [args.effect()]
      const named = effects.slice(0, 1)
      const kind = effects.every((effect) => effect.kind === 'timer') ? 'action' : 'override'
      headline(play, kind, say`${named} is ended`, undefined, freed)
      play.heading.about = effects.map(({ id }) => id)
      if (freed.length === 0) for (const effect of effects) endEffect(play, effect)
      for (const target of freed) {
        const shares = effects.flatMap((effect) =>
          effect.targets.filter((each) => isSameTarget(each, target)).map((share) => ({ effect, share })),
        )
        if (shares.length === 0) refuse(say`${target} is not under ${named}.`.text)
        for (const { effect, share } of shares) release(play, effect, share)
      }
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
      if (!owner)
        refuse(`${effect.name} is no one’s spell.`, { purpose: 'To end it by hand', line: `end ${effect.name}` })
      const hindrance = cannotAct(play, owner)
      if (hindrance) refuse(hindrance, { purpose: 'To end it by hand', line: `end ${effect.name}` })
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
