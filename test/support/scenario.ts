import { expect } from 'vitest'
import { begin, converse, offersOf, replied, takeOffer } from '../../electron/app/play/conversation'
import { readAnswer } from '../../electron/language/answers'
import { readLine } from '../../electron/language/line'
import { rules as shippedRules } from '../../electron/rules'
import { tableView } from '../../electron/views/cards'
import { changeLibrary } from '../../electron/rules/magic/library'
import { isPublicRoll, playersView } from '../../electron/views/players'
import { spellDetail } from '../../electron/views/spell-detail'
import { stateProblem } from '../../electron/rules/model/validation'
import { entryFor, wordEntry } from '../../electron/views/wording'
import { entrySchema } from '../../shared/log'

export const MIRA = ['add Mira blade mind 9 stamina 6 health 6', 'teach Mira Adhere']
export const TOM = ['add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1', 'teach Tom Web, Fireball']
export const SELA = ['add Sela argosa level 3 int 15 hp 12', 'spell Veil argosa duration 1h', 'teach Sela Veil']

const noDice = () => {
  throw new Error('The test left a roll to the console. Type the dice.')
}

function inWords(entry) {
  const { title, lines } = wordEntry(entry)
  return [title, ...lines.map(({ text }) => text)].join('\n')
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
    Object.assign(this, { state: outcome.state, open: null, last: { base, conversation, outcome } })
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

  /** Presses the button with that label. A form's button takes what the GM fills in. */
  click(actions, label, filled = {}) {
    const action = actions.find((each) => each.label === label)
    expect(action, `a button “${label}”`).toBeDefined()
    expect(this.run({ ...action.command, args: { ...action.command.args, ...filled } }), label).toBeUndefined()
    return this
  }

  /** Puts a homebrew table in a slot. Rows without a range are numbered from 1. */
  useTable(game, slot, dice, rows) {
    const numbered = rows.map((row, index) => ({ min: index + 1, max: index + 1, name: 'Oddity', text: '', ...row }))
    const table = { game, name: 'Homebrew', origin: 'homebrew', dice, rows: numbered }
    expect(this.run((play) => changeLibrary(play, { title: 'A table is added', tables: [table] }))).toBeUndefined()
    return this.type(`rule ${slot} table Homebrew`)
  }

  read(line) {
    return readLine(this.world, this.table.rules.verbs, line)
  }

  /** What the bar says that Enter will do. */
  preview(line) {
    const { command, dice } = this.read(line).result.value
    const { outcome } = converse({ ...this.table, previewing: true }, this.state, begin(command, dice))
    return outcome.kind === 'refusal' ? outcome.reason : [outcome.heading.title, ...outcome.hints].join('\n')
  }

  get offers() {
    const offered = this.open ?? this.last
    return offered ? offersOf(offered.conversation).map(({ id }) => id) : []
  }

  get clock() {
    return this.board.clock
  }

  get players() {
    return playersView(
      this.world,
      this.log.findLast((entry) => isPublicRoll(this.world, entry)),
    )
  }

  /** The last entry as the players may read it. */
  get publicText() {
    const entry = entryFor(this.entry, 'players')
    return entry ? inWords(entry) : ''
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
    return inWords(this.entry)
  }

  character(name) {
    return Object.values(this.state.characters).find((character) => character.name === name)
  }

  values(name) {
    return this.character(name).values
  }

  detail(name, spell) {
    return spellDetail(this.world, this.character(name).id, this.row(name, spell).id)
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
