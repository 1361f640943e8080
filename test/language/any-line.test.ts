import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAnswer } from '../../electron/language/answers'
import { rules } from '../../electron/rules'
import { chanceFrom, MIXED_PARTY } from '../support/random-play'
import { play, Scenario } from '../support/scenario'

const RUNS = 2500
const party = play(MIXED_PARTY, 'Tom Web on Orc : 2s', 'timer Torch 1h')
const campaign = () => Object.assign(new Scenario(rules, chanceFrom(1).rollDie), { state: party.state })

const WORDS = [
  ...rules.verbs.flatMap(({ params }) => params.flatMap(({ words }) => words ?? [])),
  ...'Mira Tom Sela Borin Web Knit Torch blade mystara argosa hp max name npc equipment tags numbers duration damage'.split(
    ' ',
  ),
  ...'constructor __proto__ toString : , " \' “ = + - 0 00 1 6 -1 99999999999999999999 =8 3s 10m 1d6 1.5h é 🎲'.split(
    ' ',
  ),
  '""',
  '" "',
]
const word = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: 'grapheme', maxLength: 4 }),
)
const starts = fc.constantFrom(
  ...rules.verbs.flatMap(({ name, example }) => [name, `${name} Tom`, `${name} Borin`, example]),
)
const lines = fc.tuple(fc.oneof(starts, word), fc.array(word, { maxLength: 5 })).map((parts) => parts.flat().join(' '))

test('any line is carried out, asks a question, or is refused with a reason and no change', () => {
  fc.assert(
    fc.property(lines, (line) => {
      const game = campaign()
      const refusal = game.try(line)
      if (refusal === undefined) return void expect(game.question ?? game.entry.title).toBeTruthy()
      expect(refusal).toMatch(/\S \S/)
      expect(game.state).toBe(party.state)
    }),
    { seed: 3, numRuns: RUNS },
  )
})

test('any text is read or refused as the answer to any kind of question', () => {
  const options = [{ id: 'stop', label: 'Stop the clock here' }]
  const asking = { prompt: 'Well?', options, count: 2, sides: 6, called: 'total', default: 'stop', min: 0, max: 9 }
  fc.assert(
    fc.property(
      fc.constantFrom('roll', 'choice', 'several', 'number', 'numbers', 'text'),
      fc.array(word),
      (kind, words) => {
        const { result } = readAnswer(party.world, { ...asking, kind }, [], words.join(' '))
        expect(result.ok ? result.value.dice : result.error).toBeDefined()
      },
    ),
    { seed: 3, numRuns: 1000 },
  )
})

test('whatever a character is called, the completion of their name reads back as them', () => {
  const names = fc.array(
    fc.constantFrom(
      'Ann',
      'de',
      'la',
      '2',
      "O'Neil",
      "'Ren",
      'Zoë,',
      'on',
      'sleep',
      '3s',
      '+1',
      'X:',
      '“Ace”',
      '"Red"',
    ),
    { minLength: 1, maxLength: 3 },
  )
  fc.assert(
    fc.property(names, (parts) => {
      const game = play('add Annette')
      game.run({ verb: 'add', args: { name: parts.join(' ') } })
      const { line } = game.read('hurt ').completions[1]
      expect(game.read(`${line}2`).result.value?.command.args, line).toEqual({
        who: [game.board.cards[1].id],
        amount: 2,
      })
    }),
    { seed: 3, numRuns: 300 },
  )
})
