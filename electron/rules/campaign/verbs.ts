import type { Field, Value } from '../../../shared/fields'
import { optionsOf, valueProblem } from '../model/fields'
import type { Verb } from '../model/game'
import { houseRuleFields, shownRule } from '../model/house-rules'
import { optional, param } from '../engine/params'
import { announce, record, refuse } from '../engine/play'
import { openSession, recordStanding, sessionName } from './sessions'

const group = 'The campaign'

const noteVerb = (name: string, title: string, summary: string, secret: boolean): Verb => ({
  name,
  title,
  group,
  summary,
  example: secret ? 'secret The mayor is a doppelganger' : 'note The door was a mimic',
  params: [param('text', 'Note', 'text')],
  run(play, args) {
    announce(play, 'note', args.text('text') || refuse('A note needs some text.'))
    if (secret) play.heading.secret = true
  },
})

const wordRule = (field: Field, value: Value): Value =>
  field.type === 'choice' ? (field.options.find(({ id }) => id === value)?.label ?? value) : value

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
      const last = play.state.sessions.at(-1)
      if (step === 'start') {
        if (last) last.open = false
        announce(play, 'session', `${sessionName(openSession(play, title))} begins`)
        return recordStanding(play)
      }
      if (!last || (step === 'end' && !last.open)) refuse('No session is running. Use: session start')
      if (step === 'title' && !title) refuse('Give the title, as in: session title The Sunken Stair')
      last.title = title || last.title
      if (step === 'title') return announce(play, 'session', `Session ${last.number} is titled “${title}”`)
      last.open = false
      announce(play, 'session', `${sessionName(last)} ends`)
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
    run(play, args) {
      play.state.autoDice = args.text('mode') === 'auto'
      announce(play, 'setup', play.state.autoDice ? 'The console rolls the dice' : 'The console asks for each roll')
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
      announce(play, 'setup', 'The house rules change')
      const fields = houseRuleFields(play)
      for (const [key, value] of Object.entries(args.values('values'))) {
        const field = fields.find((each) => each.key === key) ?? refuse(`There is no house rule called “${key}”.`)
        const problem = valueProblem(field, value)
        if (problem) refuse(problem)
        const [from, to] = [wordRule(field, shownRule(play, field)), wordRule(field, value)]
        if (String(from) !== String(to))
          record(play, { type: 'change', label: `${field.label}:`, from: Array.isArray(from) ? [...from] : from, to })
        play.state.rules[key] = value
      }
      if (play.events.length === 0) play.heading.title = 'The house rules stay as they are'
    },
  },
]
