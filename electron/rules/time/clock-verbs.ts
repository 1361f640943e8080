import type { LogEvent } from '../../../shared/log'
import { CANCEL } from '../../../shared/questions'
import { listOf } from '../../../shared/text'
import { choose } from '../engine/asking'
import { keyword, optional, param } from '../engine/params'
import { say } from '../engine/phrase'
import { refuse, type Play, type Procedure } from '../engine/play'
import { agreeing, headline, headlineGroup } from '../engine/recording'
import { gameOf, type Verb } from '../model/game'
import { nightSeconds } from '../model/house-rules'
import { allEffects, everyone, isGone } from '../model/sheet'
import type { Character } from '../model/state'
import { DAY, formatClock, formatSeconds } from '../notation/duration'
import { secondsGiven } from '../party/rolling'
import { advance, beforeTimeMoves, noteClock, spendTime } from './clock'
import { isPausedStudy } from './dues'
import { endScene } from './effects'
import { cannotSleep, fallAsleep, isAsleep, restAfter, UNBROKEN_SLEEP, wake } from './sleep'

const group = 'Time'

const living = (play: Play) => everyone(play).filter((character) => !isGone(character))
const fullNight = (play: Play) => Math.max(UNBROKEN_SLEEP, nightSeconds(play))
const elapsed = (play: Play) => formatSeconds(play.state.clock - play.before.clock)

function onTheWay(play: Play, seconds: number): string[] {
  const end = play.state.clock + seconds
  const ending = allEffects(play).filter(
    (effect) => typeof effect.ends === 'number' && effect.ends <= end && !isPausedStudy(play, effect),
  )
  const names = listOf([...new Set(ending.map(({ name }) => name))])
  return [`Until ${formatClock(end)}${names && `. Ends on the way: ${names}`}`]
}

function restLines(play: Play, sleepers: Character[], seconds: number): string[] {
  return living(play).flatMap((character) => {
    if (character.values.away) return []
    const hindrance = cannotSleep(play, character)
    const sleeps = sleepers.includes(character) && !hindrance
    const ticking = allEffects(play).find(
      ({ owner, tick }) => owner === character.id && tick && tick.next < play.state.clock + seconds,
    )
    const parts = [
      ...(sleeps ? [] : [hindrance ? 'cannot sleep yet' : 'stays awake']),
      ...(gameOf(play, character)?.restOutlook?.(play, character, restAfter(play, character, seconds, sleeps)) ?? []),
      ...(sleeps && isAsleep(character) ? ['is woken at its end, which + would not do'] : []),
      ...(sleeps && ticking ? [`but ${ticking.name} will break this sleep`] : []),
    ]
    return parts.length > 0 ? [`${character.name}: ${parts.join('; ')}`] : []
  })
}

function* sleepFor(play: Play, sleepers: Character[], seconds: number, moreToCome = false): Procedure<boolean> {
  const reached = yield* advance(play, seconds, { sleepers, moreToCome })
  for (const sleeper of sleepers) wake(play, sleeper)
  return reached
}

/** Shows what a rest will do, and goes on at Enter. */
function* accept(play: Play, prompt: string, lines: string[]): Procedure {
  play.hints.push(...lines)
  yield* choose('accept', prompt, [{ id: 'yes', label: 'Yes' }, CANCEL], { details: lines })
}

/** A long stretch shows each number's whole change once, when it was complete. */
function summarised(events: LogEvent[]): LogEvent[] {
  const latest = new Map<string, Extract<LogEvent, { type: 'change' }>>()
  const superseded = new Set<LogEvent>()
  for (const event of events) {
    if (event.type !== 'change' || typeof event.to !== 'number') continue
    const earlier = latest.get(String(event.ref))
    if (earlier) superseded.add(earlier)
    event.from = earlier?.from ?? event.from
    if (earlier?.resets) event.resets = true
    latest.set(String(event.ref), event)
  }
  return events.filter((event) => !superseded.has(event))
}

export const clockVerbs: Verb[] = [
  {
    name: 'wait',
    title: 'Move the clock',
    group,
    summary: 'Moves the clock and settles all that falls due. “+” stands for the word: +3r, +30s, +10m, +2h, +1d.',
    example: '+10m',
    rolls: true,
    params: [param('time', 'How long', 'span')],
    *run(play, args) {
      headline(play, 'time', `Time passes: ${args.text('time').replace('+', '')}`)
      const seconds = (yield* secondsGiven(play, args, 'time')) ?? 0
      play.heading.title = `Time passes: ${formatSeconds(seconds)}`
      play.hints.push(...onTheWay(play, seconds))
      if (seconds >= UNBROKEN_SLEEP)
        play.hints.push(
          'This is time spent awake, and rests no one who is not already asleep. To rest, use sleep or downtime.',
        )
      yield* spendTime(play, seconds)
      play.heading.title = play.state.clock > play.before.clock ? `Time passes: ${elapsed(play)}` : 'No time passes'
    },
  },
  {
    name: 'scene',
    title: 'End the scene',
    group,
    summary: 'Ends the scene, and every effect that lasts for it.',
    example: 'scene',
    params: [],
    run(play) {
      headline(play, 'time', 'The scene ends')
      endScene(play)
    },
  },
  {
    name: 'sleep',
    title: 'Sleep',
    group,
    summary:
      'With a time, the party sleeps and all wake at its end. With only names, they sleep on while the clock moves.',
    example: 'sleep 4h except Borin',
    params: [
      optional('who', 'Only these sleep', 'characters'),
      optional('time', 'How long', 'span'),
      keyword('except', 'These keep watch', 'characters'),
    ],
    *run(play, args) {
      const [named, watchers] = [args.characters('who'), args.characters('except')]
      for (const sleeper of named) {
        const hindrance = cannotSleep(play, sleeper)
        if (hindrance) refuse(hindrance)
      }
      if (named.length > 0 && !args.has('time')) {
        if (named.every(isAsleep))
          refuse(`${listOf(named.map(({ name }) => name))} ${named.length > 1 ? 'are' : 'is'} already asleep.`)
        headlineGroup(play, 'time', named, (shown) => say`${shown} ${agreeing(shown, 'goes', 'go')} to sleep`)
        for (const sleeper of named) fallAsleep(play, sleeper)
        return
      }
      const sleepers = (named.length > 0 ? named : living(play)).filter((each) => !watchers.includes(each))
      // A foe may be hidden later, and the title could not then leave them out.
      const awake = watchers.filter(({ values }) => !values.npc).map(({ name }) => name)
      const watch = awake.length > 0 ? `, with ${listOf(awake)} on watch` : ''
      if (named.length > 0)
        headlineGroup(play, 'time', named, (shown) => say`${shown} ${agreeing(shown, 'sleeps', 'sleep')}`)
      else headline(play, 'time', 'The party sleeps')
      if (watch) (play.heading.about ??= []).push(...watchers.filter(({ values }) => !values.npc).map(({ id }) => id))
      const seconds = (yield* secondsGiven(play, args, 'time')) ?? fullNight(play)
      const subject = play.heading.title
      play.heading.title = `${subject} for ${formatSeconds(seconds)}${watch}`
      for (const watcher of watchers) wake(play, watcher)
      yield* accept(play, `Sleep for ${formatSeconds(seconds)}?`, [
        ...onTheWay(play, seconds),
        ...restLines(play, sleepers, seconds),
      ])
      const ready = yield* beforeTimeMoves(play)
      if (ready && named.length === 0) endScene(play)
      noteClock(play, ready && (yield* sleepFor(play, sleepers, seconds)))
      play.heading.title = `${subject} for ${elapsed(play)}${watch}`
    },
  },
  {
    name: 'wake',
    title: 'Wake',
    group,
    summary: 'Wakes those named, or everyone.',
    example: 'wake Mira',
    params: [optional('who', 'Who wakes', 'characters')],
    run(play, args) {
      const sleepers = (args.has('who') ? args.characters('who') : everyone(play)).filter(isAsleep)
      if (sleepers.length === 0)
        refuse(args.has('who') ? `${args.character().name} is not asleep.` : 'No one is asleep.')
      headlineGroup(play, 'time', sleepers, (shown) => say`${shown} ${agreeing(shown, 'wakes', 'wake')}`)
      for (const sleeper of sleepers) wake(play, sleeper)
    },
  },
  {
    name: 'downtime',
    title: 'Downtime',
    group,
    summary: 'Passes whole days, sleeping every night and running studies, with one summary.',
    example: 'downtime 7d',
    rolls: true,
    params: [param('time', 'How many days', 'span')],
    *run(play, args) {
      headline(play, 'time', `Downtime: ${args.text('time')}`)
      const seconds = (yield* secondsGiven(play, args, 'time')) ?? 0
      if (seconds % DAY !== 0) refuse('Downtime is counted in whole days, as in: downtime 7d')
      play.heading.title = `Downtime: ${formatSeconds(seconds)}`
      play.hints.push(...onTheWay(play, seconds), 'Everyone sleeps each night')
      let going = yield* beforeTimeMoves(play)
      if (going) endScene(play)
      const sleepers = living(play)
      for (let days = seconds / DAY; going && days > 0; days--) {
        going = yield* advance(play, DAY - fullNight(play), { moreToCome: true })
        going &&= yield* sleepFor(play, sleepers, fullNight(play), days > 1)
      }
      play.events = summarised(play.events)
      noteClock(play, going)
      play.heading.title = `Downtime: ${elapsed(play)}`
    },
  },
]
