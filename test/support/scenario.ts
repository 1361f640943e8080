import { expect } from 'vitest'
import { amendEntry, correctEntry } from '../../electron/app/play/amending'
import { previewOf } from '../../electron/app/play/previews'
import { requestOf, understand } from '../../electron/app/play/requests'
import { respond, respondToLine } from '../../electron/app/play/respond'
import { readLine } from '../../electron/language/line'
import { rules as shippedRules } from '../../electron/rules'
import { proposeCorrection } from '../../electron/rules/campaign/correction'
import { offersIn } from '../../electron/rules/engine/conversation'
import { conversationSchema } from '../../electron/rules/engine/threads'
import { changeLibrary } from '../../electron/rules/magic/library'
import { fromSaved, toSaved } from '../../electron/rules/model/saved-state'
import { stateProblem } from '../../electron/rules/model/validation'
import { NO_CALENDAR } from '../../electron/rules/notation/calendar'
import { newCampaign } from '../../electron/store/campaign'
import { tableView } from '../../electron/views/cards'
import { playersKnowledge } from '../../electron/views/players'
import { spellDetail } from '../../electron/views/spell-detail'
import { wordEntry } from '../../electron/views/wording'

export const MIRA = ['add Mira blade mind 9 stamina 6 health 6', 'teach Mira Adhere']
export const TOM = ['add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1', 'teach Tom Web, Fireball']
export const SELA = ['add Sela argosa level 3 int 15 hp 12', 'spell Veil argosa duration 1h', 'teach Sela Veil']

const noDice = () => {
  throw new Error('The test left a roll to the console. Type the dice.')
}

function inWords(entry) {
  const { title, lines } = wordEntry(entry, NO_CALENDAR)
  return [title, ...lines.map(({ text }) => text)].join('\n')
}

const throughJson = (value) => JSON.parse(JSON.stringify(value))

/** Plays typed lines through the app's own reducer, with every die scripted. */
export class Scenario {
  constructor(rules = shippedRules, rollDie = noDice) {
    this.setting = { rules, date: '2030-01-05T19:00:00.000Z', rollDie }
    this.campaign = newCampaign(rules.newState())
  }

  get state() {
    return this.campaign.state
  }

  set state(state) {
    this.campaign = { ...this.campaign, state }
  }

  get world() {
    return { state: this.state, games: this.setting.rules.inCampaign(this.state).games }
  }

  get log() {
    return [...this.campaign.log.newestFirst()].toReversed()
  }

  /** Takes whatever campaign comes back, as the app does, and returns the refusal if there is one. */
  #take({ campaign, reply }) {
    expect(stateProblem(this.setting.rules.games, campaign.state, this.state)).toBeUndefined()
    this.campaign = campaign
    return reply.error
  }

  /** Types one line, and returns the refusal if there is one. */
  try(line) {
    return this.#take(respondToLine(this.setting, this.campaign, line))
  }

  send(request) {
    return this.#take(respond(this.setting, this.campaign, request))
  }

  /** Carries out a button's command, or an editor's change. */
  run(work) {
    return this.send(typeof work === 'function' ? { type: 'edit', edit: work } : requestOf(work))
  }

  proposal(n) {
    return proposeCorrection(this.world, this.log[n], this.log.slice(n + 1))
  }

  /** Accepts the proposed correction of that entry, with any edits, and returns the refusal if there is one. */
  correct(n, edits = {}) {
    const { changes, reversals } = this.proposal(n)
    const chosen = { changes, reversals: reversals.map(({ id }) => id), ...edits }
    return this.#take(correctEntry(this.setting, this.campaign, this.log[n], this.log.slice(n + 1), chosen))
  }

  mark(n, secret = true) {
    expect(this.#take(amendEntry(this.setting, this.campaign, this.log[n], { secret }))).toBeUndefined()
    return this
  }

  /** Carries on from only what the file would hold. */
  restart() {
    const { games } = this.setting.rules
    const { state, conversation, history } = this.campaign
    this.campaign = {
      ...this.campaign,
      state: fromSaved(games, throughJson(toSaved(games, state))).value,
      conversation: conversationSchema.parse(throughJson(conversation)),
      history: throughJson(history),
    }
    return this
  }

  /** Types each line in turn: commands, and the answers to their questions. None may be refused. */
  type(...lines) {
    for (const line of lines.flat()) expect(this.try(line), line).toBeUndefined()
    return this
  }

  /** Types a line that must be refused and change nothing, and returns the reason. */
  refusal(line) {
    const { campaign } = this
    const reason = this.try(line)
    expect(reason, `“${line}” should be refused`).toBeTypeOf('string')
    expect(this.campaign, `“${line}” should change nothing`).toBe(campaign)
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
    return readLine(this.world, this.setting.rules.verbs, line)
  }

  /** What the bar says that Enter will do. */
  preview(line) {
    const { text, details } = previewOf(
      this.setting,
      this.campaign,
      understand(this.setting.rules, this.campaign, line).request,
    )
    return [text, ...details].join('\n')
  }

  get offers() {
    return offersIn(this.campaign.conversation).map(({ id }) => id)
  }

  get clock() {
    return this.board.clock
  }

  get players() {
    return playersKnowledge(this.world).screen(this.campaign.log.newestFirst())
  }

  /** The last entry as the players may read it. */
  get publicText() {
    const entry = playersKnowledge(this.world).entry(this.entry)
    return entry ? inWords(entry) : ''
  }

  /** The whole log as the players may read it. */
  get publicLog() {
    return this.log
      .flatMap((entry) => playersKnowledge(this.world).entry(entry) ?? [])
      .map(inWords)
      .join('\n')
  }

  get question() {
    return this.campaign.conversation.open?.question
  }

  get board() {
    return tableView(this.world)
  }

  get entry() {
    return this.campaign.log.at(this.campaign.log.length - 1)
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
