import { defaultsOf, type Value, type Values } from '../../../shared/fields'
import { keyword, optional, param } from '../engine/params'
import { say, type Subject } from '../engine/phrase'
import { orRefuse, refuse, type Play, type World } from '../engine/play'
import { alreadyTold, headline, record } from '../engine/recording'
import { afterChange, optionsOf, sameValue, toggleField, valueProblem } from '../model/fields'
import type { Verb } from '../model/game'
import { CALENDAR_RULES, calendarOf, houseRuleFields, readCalendar, shownRule } from '../model/house-rules'
import { sessionId } from '../model/secrecy'
import type { Session } from '../model/state'
import { formatDay } from '../notation/calendar'
import { openSession, sessionName } from './sessions'
import { recordStanding } from './standing'

const group = 'The campaign'

/** In a change's `ref`, it stands where a character's id would. */
export const CAMPAIGN = 'campaign'
export const AUTO_DICE = toggleField('autoDice', 'The console rolls the dice', false)

const noteVerb = (name: string, title: string, summary: string, secret: boolean): Verb => ({
  name,
  title,
  group,
  summary,
  example: secret ? 'secret The mayor is a doppelganger' : 'note The door was a mimic',
  params: [param('text', 'Note', 'text')],
  run(play, args) {
    headline(play, 'note', args.text('text') || refuse('A note needs some text.'))
    if (secret) play.heading.secret = true
  },
})

/** The value of a house rule, or of who rolls. */
export function settingOf(world: World, key: string): Value | undefined {
  const field = houseRuleFields(world).find((each) => each.key === key)
  if (field) return shownRule(world, field)
  return key === AUTO_DICE.key ? world.state.autoDice : undefined
}

export function setSetting(play: Play, key: string, given: Value): void {
  const field = [AUTO_DICE, ...houseRuleFields(play)].find((each) => each.key === key)
  if (!field) refuse(`There is no house rule called “${key}”.`)
  const current = settingOf(play, key) ?? field.default
  const held = Array.isArray(current) ? [...current] : current
  const value = field.type === 'number' ? afterChange(given, held) : given
  const problem = valueProblem(field, value)
  if (problem) refuse(problem)

  if (field === AUTO_DICE) play.state.autoDice = value === true
  else play.state.rules[key] = value
  if (sameValue(held, value)) return
  const worded = (each: Value) =>
    (field.type === 'choice' && field.options.find(({ id }) => id === each)?.label) || each
  const label = field === AUTO_DICE ? field.label : `${field.label}:`
  record(play, {
    type: 'change',
    label,
    from: worded(held),
    to: worded(value),
    held,
    ref: [CAMPAIGN, key],
    resets: true,
  })
}

function setSettings(play: Play, values: Values): void {
  for (const [key, value] of Object.entries(values)) setSetting(play, key, value)
  orRefuse(readCalendar(play))
}

/** A session's title can be made secret, so whatever gives it is about the session. */
const named = (session: Session): Subject => ({
  name: sessionName(session),
  ...(session.title && { id: sessionId(session) }),
})

export const campaignVerbs: Verb[] = [
  noteVerb('note', 'Write a note', 'Writes a note in the log.', false),
  noteVerb('secret', 'Write a secret note', 'Writes a note that the players never see.', true),
  {
    name: 'session',
    title: 'Session',
    group,
    summary: 'Starts, ends or titles a session. Play before any start opens one.',
    example: 'session start The Sunken Stair',
    params: [
      param('step', 'Step', 'choice', { options: optionsOf({ start: 'Start', end: 'End', title: 'Give it a title' }) }),
      optional('title', 'Title', 'text'),
    ],
    run(play, args) {
      const [step, title] = [args.text('step'), args.text('title')]
      if (step === 'start') {
        for (const session of play.state.sessions) session.open = false
        headline(play, 'session', say`${named(openSession(play, title))} begins`)
        play.heading.beat = 'sessionStart'
        return recordStanding(play)
      }
      // A first evening of only notes and secrets has opened no session.
      const last = play.state.sessions.at(-1) ?? openSession(play)
      if (step === 'end' && !last.open) refuse('No session is running. Use: session start')
      if (step === 'title' && !title) refuse('Give the title.', { line: 'session title The Sunken Stair' })
      last.title = title || last.title
      if (step === 'title')
        return headline(play, 'session', say`Session ${last.number} is titled “${{ ...named(last), name: title }}”`)
      last.open = false
      headline(play, 'session', say`${named(last)} ends`)
      play.heading.beat = 'sessionEnd'
      recordStanding(play)
    },
  },
  {
    name: 'dice',
    title: 'Who rolls',
    group,
    summary: '“auto” rolls every roll without asking; “ask” takes real dice.',
    example: 'dice auto',
    params: [
      param('mode', 'Mode', 'choice', { options: optionsOf({ auto: 'The console rolls', ask: 'Ask for each roll' }) }),
    ],
    *run(play, args) {
      const auto = args.text('mode') === 'auto'
      headline(play, 'setup', auto ? AUTO_DICE.label : 'The console asks for each roll')
      yield* alreadyTold(play, () => setSetting(play, AUTO_DICE.key, auto))
    },
  },
  {
    name: 'rule',
    title: 'House rules',
    group,
    summary: 'Switches a house rule or chooses a table, as the settings screen does.',
    example: 'rule round 10',
    params: [param('values', 'House rule', 'values', { of: 'campaign' })],
    run(play, args) {
      setSettings(play, args.values('values'))
      headline(play, 'setup', play.events.length > 0 ? 'The house rules change' : 'The house rules stay as they are')
    },
  },
  {
    name: 'calendar',
    title: 'The calendar',
    group,
    summary: 'Gives the campaign its own months, weekdays and first day. “calendar off” goes back to counting days.',
    example: 'calendar months Frost 30, Thaw 31 weekdays Moonday, Restday start 12 Thaw 1024',
    params: [
      keyword('off', 'No calendar', 'flag', { words: ['off', 'none'], typedOnly: true }),
      optional('values', 'Calendar', 'values', { of: 'calendar' }),
    ],
    run(play, args) {
      if (!args.has('values') && !args.flag('off'))
        refuse('Give its months, weekdays or start.', { line: 'calendar months Frost 30, Thaw 31 start 12 Thaw 1024' })
      setSettings(play, args.flag('off') ? defaultsOf(CALENDAR_RULES) : args.values('values'))
      headline(play, 'setup', `Today is ${formatDay(play.state.clock, calendarOf(play))}`)
    },
  },
]
