import { GM } from '../engine/asking'
import { keyword, modifier, optional } from '../engine/params'
import { say, type Words } from '../engine/phrase'
import { orRefuse, refuse } from '../engine/play'
import { headline } from '../engine/recording'
import type { Verb } from '../model/game'
import { formatFormula, hasDice, joined } from '../notation/formula'
import { parseFormula } from '../notation/parse-formula'
import { rollFormula } from '../party/rolling'
import { drawFrom } from './drawing'
import { sufferTable } from './mishaps'

export const rollVerb: Verb = {
  name: 'roll',
  title: 'Roll dice or a table',
  group: 'Casting',
  summary: 'Rolls any dice or any table. With “on”, that character suffers the table’s result.',
  example: 'roll 2d6',
  rolls: true,
  params: [
    optional('dice', 'Dice', 'amount'),
    optional('table', 'Or a table', 'table'),
    modifier('Added to the roll'),
    keyword('on', 'Who suffers the table’s result', 'character'),
    keyword('secret', 'Hide it from the players', 'flag'),
  ],
  *run(play, args) {
    const table = args.has('table') ? args.table() : undefined
    const victim = args.has('on') ? args.character('on') : undefined
    const added = args.number('mod') ?? 0
    if (args.has('dice') === Boolean(table)) refuse('Give either dice or a table.', { line: 'roll 2d6' })
    if (victim && !table)
      refuse('Only a table can be rolled on someone.', {
        purpose: 'To deal damage',
        line: `hurt ${victim.name} ${args.text('dice')}`,
      })
    const entitle = (title: Words) => {
      headline(play, 'action', title, victim)
      if (args.flag('secret')) play.heading.secret = true
    }

    if (table && victim) {
      entitle(say`${victim} rolls on ${table.name}`)
      return yield* sufferTable(play, { caster: victim, modifier: added }, table)
    }
    if (table) {
      entitle(`A roll on ${table.name}`)
      yield* drawFrom(play, table, added)
      return
    }
    const dice = orRefuse(parseFormula(args.text('dice')))
    if (!hasDice(dice)) refuse(`“${args.text('dice')}” has no dice to roll. Try 2d6, or a table’s name.`)
    const formula = added ? joined(dice, added < 0 ? '-' : '+', Math.abs(added)) : dice
    entitle(`A roll of ${formatFormula(formula)}`)
    const total = yield* rollFormula(play, formula, { topic: 'roll', who: GM, label: 'Roll' })
    entitle(`${formatFormula(formula)} comes to ${total}`)
  },
}
