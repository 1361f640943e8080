import {
  absence,
  adjust,
  agreeing,
  askNumber,
  askRoll,
  blockedBy,
  choose,
  everyone,
  facesOf,
  headline,
  headlineGroup,
  heal,
  isGone,
  keyIn,
  LIMITS,
  metersOf,
  MINUTE,
  needNumber,
  note,
  noteClock,
  numberOf,
  optional,
  optionsOf,
  passDays,
  plural,
  recordRoll,
  refill,
  refuse,
  ruleOf,
  say,
  spendTime,
  timeSpent,
  type Character,
  type Play,
  type Procedure,
  type Verb,
  type World,
} from '../../kit'
import { judgeCheck, takesReroll, rollAgain, succeeded, wordCheck } from './check'
import { GROUP, ID, isAdventurer, LONG_REST_RULE, REST_CHECKS_RULE, WILL, type Adventurer } from './sheet'

const SHORT_REST = 10 * MINUTE

/** What one success could bring back just now. */
function gainsFor(world: World, character: Character): { id: string; label: string; amount: number }[] {
  const lacking = (key: string) => {
    const meter = metersOf(world, character).find((each) => each.key === key)
    return meter ? meter.max - meter.value : 0
  }
  const hp = Math.floor(lacking('hp') / 2)
  return [
    { id: 'hp', label: `${plural(hp, 'hit point')}, half of those lost`, amount: hp },
    { id: 'uses', label: 'A use', amount: Math.min(1, lacking('uses')) },
    { id: 'rerolls', label: 'A reroll', amount: Math.min(1, lacking('rerolls')) },
  ].filter(({ amount }) => amount > 0)
}

/** The GM may say how many succeeded, and then no one's Will is needed. */
function* willChecks(play: Play, who: Character): Procedure<number> {
  const count = ruleOf(play, REST_CHECKS_RULE)
  const known = numberOf(who, keyIn(ID, who, WILL))
  const details = [known ? `Each is a ${wordCheck(known, undefined)}` : 'Each is a d20 at or under Will']
  const roll = {
    topic: 'short rest',
    who,
    label: 'Will checks',
    count,
    sides: 20,
    called: 'successes' as const,
    details,
  }
  const answer = yield* askRoll(roll)
  const target = 'successes' in answer ? 0 : yield* needNumber(play, ID, who, WILL)
  const successes =
    'successes' in answer
      ? answer.successes
      : facesOf(answer).filter((face) => succeeded(judgeCheck(face, target))).length
  recordRoll(play, roll, answer, `${plural(successes, 'success', 'successes')}${target ? ` against ${target}` : ''}`)
  if (successes === count || !(yield* takesReroll(play, who, 'rest'))) return successes
  const attempt = { topic: 'short rest', who, label: 'Will check', target: yield* needNumber(play, ID, who, WILL) }
  return successes + Number(succeeded(yield* rollAgain(play, attempt)))
}

function* recover(play: Play, who: Character): Procedure {
  for (let left = yield* willChecks(play, who); left > 0; left--) {
    const gains = gainsFor(play, who)
    const options = gains.map(({ id, label }) => ({ id, label }))
    const choice =
      gains.length > 1 ? yield* choose('gain', say`What does ${who}’s success bring back?`, options) : gains[0]?.id
    const gain = gains.find(({ id }) => id === choice)
    if (gain) adjust(play, who, gain.id, gain.amount)
  }
}

const mayRest = (character: Character) =>
  !isGone(character) && !character.values.away && (isAdventurer(character) || !character.game)

function* shortRest(play: Play, named: Character[]): Procedure {
  const stranger = named.find((character) => !mayRest(character))
  if (stranger) refuse(absence(play, stranger) ?? `${stranger.name} follows another game, which has no Short Rest.`)
  if (named.length > 0)
    headlineGroup(play, 'time', named, (shown) => say`${shown} ${agreeing(shown, 'takes', 'take')} a Short Rest`)
  else headline(play, 'time', 'The party takes a Short Rest')
  play.hints.push(
    `10 minutes, then ${plural(ruleOf(play, REST_CHECKS_RULE), 'Will check')} for each who has something to regain`,
  )
  if (!(yield* spendTime(play, SHORT_REST))) return note(play, 'The rest is cut short, and brings nothing back')
  const resting = (named.length > 0 ? named : everyone(play).filter(({ values }) => !values.npc)).filter(mayRest)
  for (const who of resting.filter((each) => each.id in play.state.characters && gainsFor(play, each).length > 0)) {
    const binding = blockedBy(play, who, 'acting')
    if (binding) note(play, say`gains nothing from the rest, during ${binding}`, who)
    else yield* recover(play, who)
  }
}

function* longRest(play: Play): Procedure {
  const days = ruleOf(play, LONG_REST_RULE)
  headline(play, 'time', `The party takes a Long Rest of ${plural(days, 'day')}`)
  play.hints.push('It restores hit points, uses and rerolls, and not Luck')
  const isWhole = yield* passDays(play, days)
  if (isWhole) {
    refill(play, everyone(play), 'long rest')
    for (const character of everyone(play).filter(({ game }) => !game))
      yield* heal(play, character, { amount: LIMITS.number })
    // Whoever lay unconscious through its nights is awake now, and has had time to study.
    refill(play, everyone(play).filter(isAdventurer), 'night')
  } else play.heading.title = `A Long Rest is cut short after ${timeSpent(play)}`
  noteClock(play, isWhole)
}

function* giveBackUses(play: Play, named: Character[], uses: number | undefined): Procedure {
  const isCaster = (character: Character): character is Adventurer => isAdventurer(character) && character.caster
  const stranger = named.find((character) => !isCaster(character))
  if (stranger)
    refuse(`“rest” is for Argosa casters, and ${stranger.name} is not one.`, {
      purpose: 'For hit points',
      line: 'rest short',
    })
  const casters = (named.length > 0 ? named : everyone(play).filter((each) => !absence(play, each))).filter(isCaster)
  if (casters.length === 0)
    refuse('No one here has spell uses to rest for.', { purpose: 'For a night’s rest', line: 'sleep 8h' })
  headlineGroup(play, 'action', casters, (shown) => say`${shown} ${agreeing(shown, 'rests', 'rest')}`)
  for (const caster of casters.filter(({ values }) => values.uses < values.level)) {
    const bounds = { max: caster.values.level - caster.values.uses, default: 0 }
    const back = uses ?? (yield* askNumber('uses', say`How many spell uses does ${caster} get back?`, bounds))
    adjust(play, caster, 'uses', back ?? 0)
  }
}

export const restVerb: Verb = {
  group: GROUP,
  name: 'rest',
  title: 'Rest',
  summary: 'A Short Rest or a Long Rest. With neither, it gives back as many spell uses as you say.',
  example: 'rest short',
  params: [
    optional('kind', 'Kind of rest', 'choice', { options: optionsOf({ short: 'A Short Rest', long: 'A Long Rest' }) }),
    optional('who', 'Only these', 'characters'),
    optional('uses', 'Or just this many uses back', 'number', { max: 12 }),
  ],
  run(play, args) {
    const kind = args.text('kind')
    if (kind && args.has('uses')) refuse('A rest’s checks are asked for once it has been taken. Leave out the number.')
    if (kind === 'long' && args.has('who')) refuse('A Long Rest is the whole party’s. Leave out the names.')
    if (kind === 'long') return longRest(play)
    return kind ? shortRest(play, args.characters()) : giveBackUses(play, args.characters(), args.number('uses'))
  },
}
