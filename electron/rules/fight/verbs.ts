import { plural } from '../../../shared/text'
import { keyword, optional } from '../engine/params'
import { say } from '../engine/phrase'
import { refuse, take, type Play, type Procedure } from '../engine/play'
import { headline, note } from '../engine/recording'
import { optionsOf } from '../model/fields'
import type { Verb } from '../model/game'
import { roundSeconds } from '../model/house-rules'
import { advance, beforeTimeMoves, settleOverdue } from '../time/clock'
import { endFight } from './ending'
import { currentPlace, isUnordered, orderingOf, placesInOrder } from './order'

const group = 'Fights'

const requireFight = (play: Play) =>
  play.state.fight ?? refuse('No fight is under way.', { purpose: 'To start one', line: 'fight' })

function noteTurn(play: Play): void {
  const place = currentPlace(play)
  if (place) note(play, say`Now up: ${place.text}`)
}

function* finish(play: Play): Procedure {
  const { round } = requireFight(play)
  headline(play, 'fight', `The fight ends after ${plural(round, 'round')}`)
  if (!(yield* beforeTimeMoves(play))) return headline(play, 'fight', 'The fight goes on')
  play.heading.beat = 'fightEnd'
  endFight(play)
  settleOverdue(play)
}

function* startRound(play: Play): Procedure {
  const fight = requireFight(play)
  const { round } = fight
  headline(play, 'fight', `Round ${round + 1} begins`)
  const seconds = fight.roundStart + roundSeconds(play) - play.state.clock
  if (yield* beforeTimeMoves(play)) yield* advance(play, Math.max(1, seconds))
  if (fight.round === round) play.heading.title = `Round ${round} is not yet over`
  else noteTurn(play)
}

export const fightVerbs: Verb[] = [
  {
    name: 'fight',
    title: 'Start or end a fight',
    group,
    summary: 'Starts counting rounds and turns. The party goes first, unless you say “foes”.',
    example: 'fight',
    params: [
      optional('step', 'Who goes first', 'choice', {
        options: optionsOf({ party: 'The party goes first', foes: 'The foes go first', end: 'End the fight' }),
      }),
      keyword('first', 'First', 'flag', { typedOnly: true }),
    ],
    *run(play, args) {
      const step = args.text('step')
      if (step === 'end') return yield* finish(play)
      const { fight, clock } = play.state
      const foesFirst = step === 'foes'
      if (step && orderingOf(play)) refuse('Here everyone acts on their own number, so no side goes first. Use: fight')
      if (fight && (!step || fight.foesFirst === foesFirst))
        refuse('A fight is already under way. Use: next, or: fight end')
      if (fight) {
        headline(play, 'fight', `${foesFirst ? 'The foes go' : 'The party goes'} first`)
        fight.foesFirst = foesFirst
        return noteTurn(play)
      }
      headline(play, 'fight', 'A fight begins')
      play.heading.beat = 'fightStart'
      play.state.fight = { round: 1, roundStart: clock, turnAt: clock, foesFirst, passed: [] }
      noteTurn(play)
    },
  },
  {
    name: 'next',
    title: 'Next turn',
    group,
    summary: 'Passes the turn. After the last one, the next round starts.',
    example: 'next',
    rolls: true,
    params: [],
    *run(play) {
      const fight = requireFight(play)
      fight.turnAt = play.state.clock
      headline(play, 'fight', 'The turn passes')
      if (isUnordered(play, placesInOrder(play))) {
        yield* take(orderingOf(play)?.ask(play))
        return noteTurn(play)
      }
      const leaving = currentPlace(play)
      yield* take(leaving?.leave?.(play))
      if (leaving) fight.passed.push(leaving.id)
      const place = currentPlace(play)
      if (!place) return yield* startRound(play)
      headline(play, 'fight', say`Now up: ${place.text}`)
      yield* advance(play, 0)
    },
  },
]
