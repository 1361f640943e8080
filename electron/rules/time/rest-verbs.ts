import { listOf } from '../../../shared/text'
import { keyword, optional, param } from '../engine/params'
import { phraseOf, say } from '../engine/phrase'
import { refuse, type Play } from '../engine/play'
import { agreeing, headline, headlineGroup, note } from '../engine/recording'
import { cannotAct } from '../model/conditions'
import type { Verb } from '../model/game'
import { nightSeconds } from '../model/house-rules'
import { everyone, isHidden } from '../model/sheet'
import type { Character } from '../model/state'
import { formatTime } from '../notation/calendar'
import { DAY, formatSeconds, MINUTE } from '../notation/duration'
import { secondsGiven } from '../party/rolling'
import { advance, beforeTimeMoves, noteClock } from './clock'
import { closeScene, onTheWay, stretchGiven, timeSpent, UNTIL } from './clock-verbs'
import { accept, fullNight, living, needsUnbrokenSleep, passDays, restLines, sleepFor } from './resting'
import { cannotSleep, fallAsleep, isAsleep, restAfter, wake } from './sleep'

const group = 'Time'

function putToSleep(play: Play, sleepers: Character[]): void {
  if (sleepers.every(isAsleep)) refuse(say`${sleepers} ${agreeing(sleepers, 'is', 'are')} already asleep.`.text)
  headlineGroup(play, 'time', sleepers, (shown) => say`${shown} ${agreeing(shown, 'goes', 'go')} to sleep`)
  for (const sleeper of sleepers) fallAsleep(play, sleeper)
}

/** Just long enough for each watcher to sleep a whole night around their watch. */
function usualWatch(play: Play, watchers: Character[]): number {
  const night = living(play).some((each) => needsUnbrokenSleep(play, each)) ? fullNight(play) : nightSeconds(play)
  return Math.ceil(night / Math.max(1, watchers.length - 1) / MINUTE) * MINUTE
}

function watchLines(play: Play, watchers: Character[], watch: number): string[] {
  const seconds = watch * watchers.length
  const shifts = watchers.map(({ name }, place) => `${name} from ${formatTime(play.state.clock + place * watch)}`)
  const outlooks = restLines(play, seconds, (character) => {
    const place = watchers.indexOf(character)
    const sleeps = !cannotSleep(play, character)
    const rest = restAfter(
      play,
      character,
      seconds,
      sleeps,
      place < 0 ? undefined : [place * watch, (place + 1) * watch],
    )
    if (needsUnbrokenSleep(play, character) && !rest.unbroken) return [rest, ['will not get eight unbroken hours']]
    return [rest, rest.night ? [] : ['will not get a night’s sleep']]
  })
  return [`On watch: ${listOf(shifts)}`, ...onTheWay(play, seconds), ...outlooks]
}

export const restVerbs: Verb[] = [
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
      UNTIL,
    ],
    *run(play, args) {
      const [named, watchers] = [args.characters(), args.characters('except')]
      const hindrance = named.map((sleeper) => cannotSleep(play, sleeper)).find(Boolean)
      if (hindrance) refuse(hindrance)
      if (named.length > 0 && !args.has('time') && !args.has('until')) return putToSleep(play, named)

      if (named.length > 0)
        headlineGroup(play, 'time', named, (shown) => say`${shown} ${agreeing(shown, 'sleeps', 'sleep')}`)
      else headline(play, 'time', 'The party sleeps')
      const subject = play.heading.title
      const onWatch = watchers.filter((watcher) => !isHidden(watcher))
      const watch = onWatch.length > 0 ? say`, with ${onWatch} on watch` : phraseOf('')
      play.heading.about = [...(play.heading.about ?? []), ...watch.about]
      const seconds = (yield* stretchGiven(play, args)) ?? fullNight(play)
      play.heading.title = `${subject} for ${formatSeconds(seconds)}${watch.text}`

      const sleepers = (named.length > 0 ? named : living(play)).filter((each) => !watchers.includes(each))
      for (const watcher of watchers) wake(play, watcher)
      const outlooks = restLines(play, seconds, (character) => {
        const sleeps = sleepers.includes(character) && !cannotSleep(play, character)
        const rest = restAfter(play, character, seconds, sleeps)
        if (!sleeps) return [rest, ['stays awake']]
        return [rest, isAsleep(character) ? ['is already asleep, and is woken at its end'] : []]
      })
      yield* accept(play, `Sleep for ${formatSeconds(seconds)}?`, [...onTheWay(play, seconds), ...outlooks])

      const ready = yield* beforeTimeMoves(play)
      if (ready && named.length === 0) closeScene(play)
      noteClock(play, ready && (yield* sleepFor(play, sleepers, seconds)))
      play.heading.title = `${subject} for ${timeSpent(play)}${watch.text}`
    },
  },
  {
    name: 'watches',
    title: 'Keep watches',
    group,
    summary: 'A whole night, shared out equally among these watchers, in this order. Everyone else sleeps through.',
    example: 'watches Borin, Mira, Tom',
    params: [
      param('who', 'Who keeps watch, in order', 'characters'),
      optional('time', 'The whole night, if not just long enough', 'span'),
      UNTIL,
    ],
    *run(play, args) {
      const watchers = args.characters()
      const hindrance = watchers.map((watcher) => cannotAct(play, watcher, 'keep watch')).find(Boolean)
      if (hindrance) refuse(hindrance)
      headline(play, 'time', 'The party keeps watches')
      const night = yield* stretchGiven(play, args)
      const watch = night ? Math.floor(night / watchers.length) : usualWatch(play, watchers)
      const end = play.state.clock + (night ?? watch * watchers.length)
      const length = formatSeconds(end - play.state.clock)
      play.heading.title += ` for ${length}`
      yield* accept(play, `Keep watches for ${length}?`, watchLines(play, watchers, watch))

      let going = yield* beforeTimeMoves(play)
      if (going) closeScene(play)
      for (const [place, watcher] of watchers.entries()) {
        if (!going) break
        const isLast = place === watchers.length - 1
        wake(play, watcher)
        note(play, 'takes the watch', watcher)
        const sleepers = living(play).filter(({ id }) => id !== watcher.id)
        going = yield* advance(play, isLast ? end - play.state.clock : watch, { sleepers, moreToCome: !isLast })
      }
      for (const character of everyone(play)) wake(play, character)
      noteClock(play, going)
      play.heading.title = `The party keeps watches for ${timeSpent(play)}`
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
      const sleepers = (args.has('who') ? args.characters() : everyone(play)).filter(isAsleep)
      if (sleepers.length === 0)
        refuse(args.has('who') ? `${args.character().name} is not asleep.` : 'No one is asleep.')
      headlineGroup(play, 'time', sleepers, (shown) => say`${shown} ${agreeing(shown, 'wakes', 'wake')}`)
      for (const sleeper of sleepers) wake(play, sleeper)
    },
  },
  {
    name: 'downtime',
    aliases: ['travel'],
    title: 'Downtime or travel',
    group,
    summary: 'Passes whole days, sleeping every night and running studies, with one summary.',
    example: 'downtime 7d',
    rolls: true,
    params: [param('time', 'How many days', 'span')],
    *run(play, args) {
      headline(play, 'time', `Downtime lasts ${args.text('time')}`)
      const seconds = (yield* secondsGiven(play, args, 'time')) ?? 0
      if (seconds % DAY !== 0) refuse('Downtime is counted in whole days.', { line: 'downtime 7d' })
      play.heading.title = `Downtime lasts ${formatSeconds(seconds)}`
      play.hints.push(...restLines(play, seconds, (each) => [restAfter(play, each, seconds, true), []]))
      noteClock(play, yield* passDays(play, seconds / DAY))
      play.heading.title = `Downtime lasts ${timeSpent(play)}`
    },
  },
]
