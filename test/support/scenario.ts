import { expect } from 'vitest'
import { begin, converse, offersOf, replied, takeOffer } from '../../electron/app/play/conversation'
import { readAnswer } from '../../electron/language/answers'
import { readLine } from '../../electron/language/line'
import { rules as shippedRules } from '../../electron/rules'
import { tableView } from '../../electron/rules/core/cards'
import { stateProblem } from '../../electron/rules/core/validation'
import { wordEntry } from '../../electron/rules/core/wording'
import { entrySchema } from '../../shared/log'

export const MIRA = ['add Mira blade mind 9 stamina 6 health 6', 'teach Mira Adhere']
export const TOM = ['add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1', 'teach Tom Web, Fireball']
export const SELA = ['add Sela argosa level 3 int 15 hp 12', 'spell Veil argosa duration 1h', 'teach Sela Veil']

const noDice = () => {
  throw new Error('The test left a roll to the console. Type the dice.')
}

/** Plays typed lines through the real language and rules, with every die scripted. */
export class Scenario {
  log = []
  open = null
  last = null

  constructor(rules = shippedRules, rollDie = noDice) {
    this.table = { rules, date: '2030-01-05T19:00:00.000Z', rollDie }
    this.state = rules.newState()
  }

  get world() {
    return { state: this.state, games: this.table.rules.games }
  }

  /** Types one line, and returns the refusal if there is one. */
  try(line) {
    const offered = this.open ?? this.last
    const [word, ...dice] = line.split(' ')
    if (
      offered &&
      offersOf(offered.conversation).some(({ id }) => id === word) &&
      dice.every((die) => /^=?\d/.test(die))
    )
      return this.#turn(offered.base, takeOffer(offered.conversation, word, dice), !this.open)
    if (this.open) {
      const { base, conversation, question, replacing } = this.open
      const { result } = readAnswer(question, [], line)
      if (!result.ok) return result.error
      if (result.value.answer?.option === 'cancel') return void (this.open = null)
      return this.#turn(base, replied(this.table, conversation, question, result.value), replacing)
    }
    const { result } = readLine(this.world, this.table.rules.verbs, line)
    return result.ok ? this.run(result.value.command, result.value.dice) : result.error
  }

  run(work, dice = []) {
    return this.#turn(this.state, begin(work, dice), false)
  }

  #turn(base, earlier, replacing) {
    const { outcome, conversation } = converse(this.table, base, earlier)
    if (outcome.kind === 'refusal') return outcome.reason
    if (outcome.kind === 'question')
      return void (this.open = { base, conversation, question: outcome.question, replacing })
    expect(stateProblem(this.table.rules.games, outcome.state, base)).toBeUndefined()
    if (replacing) this.log.pop()
    this.log.push(entrySchema.parse({ n: this.log.length, ...outcome.entry }))
    Object.assign(this, { state: outcome.state, open: null, last: { base, conversation } })
  }

  /** Types each line in turn: commands, and the answers to their questions. None may be refused. */
  type(...lines) {
    for (const line of lines.flat()) expect(this.try(line), line).toBeUndefined()
    return this
  }

  /** Types a line that must be refused and change nothing, and returns the reason. */
  refusal(line) {
    const { state, open } = this
    const reason = this.try(line)
    expect(reason, `“${line}” should be refused`).toBeTypeOf('string')
    expect(this.state).toBe(state)
    expect(this.open).toBe(open)
    return reason
  }

  get question() {
    return this.open?.question
  }

  get board() {
    return tableView(this.world)
  }

  get entry() {
    return this.log.at(-1)
  }

  get outcome() {
    return this.entry.outcome?.label
  }

  /** The last entry in words. */
  get text() {
    const { title, lines } = wordEntry(this.entry)
    return [title, ...lines.map(({ text }) => text)].join('\n')
  }

  values(name) {
    return Object.values(this.state.characters).find((character) => character.name === name).values
  }

  card(name) {
    return this.board.cards.find((card) => card.name === name)
  }

  badges(name) {
    return this.card(name).badges.map(({ text }) => text)
  }

  row(name, spell) {
    return this.card(name).spells.find((row) => row.name === spell)
  }

  timer(name) {
    return this.board.timers.find((timer) => timer.name === name)
  }
}

export const play = (...lines) => new Scenario().type(...lines)
