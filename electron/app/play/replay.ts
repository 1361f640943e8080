import { readAnswer } from '../../language/answers'
import { readLine } from '../../language/line'
import type { Rules } from '../../rules/engine/engine'
import { trusted } from '../../rules/notation/formula'
import { newCampaign, withChange, type Campaign } from '../../store/campaign'
import { begin, converse, replied } from './conversation'
import { rollDie } from './dice'

/** Plays typed lines, commands and answers alike, into a new campaign. */
export function replay(rules: Rules, lines: readonly string[]): Campaign {
  const table = { rules, date: new Date().toISOString(), rollDie }
  let campaign = newCampaign(rules.newState())
  for (let next = 0; next < lines.length;) {
    const { state } = campaign
    const { command, dice } = trusted(readLine({ state, games: rules.games }, rules.verbs, lines[next++] ?? '').result)
    let { outcome, conversation } = converse(table, state, begin(command, dice))
    while (outcome.kind === 'question' && outcome.question) {
      const reply = trusted(readAnswer(outcome.question, [], lines[next++] ?? '').result)
      ;({ outcome, conversation } = converse(table, state, replied(table, conversation, outcome.question, reply)))
    }
    if (outcome.kind !== 'result') throw new Error(`“${lines[next - 1]}” was refused.`)
    campaign = withChange(campaign, outcome)
  }
  return campaign
}
