import { expect, test } from 'vitest'
import { argosaTable, metersOf } from '../../../support/argosa-party'

const { spells, tables } = argosaTable().state
const rebuke = (name) => tables['argosa-rebuke'].rows.find((row) => row.name === name).min

test('a Cultist checks Will with Divine Lore, and starts with a use for each level and Favour', () => {
  const game = argosaTable('aldo oathiron')
  expect([game.question.prompt, game.row('Aldo', 'Oathiron').remaining]).toEqual(['Aldo: Will (Divine Lore)', '3 left'])
  expect(metersOf(game, 'Aldo')).toEqual({ HP: 14, Uses: 3, Luck: 12, Rerolls: 3, Favour: 1, DDM: 1 })
})

test('17 then DDM 1 is a failure and a Divine Rebuke, with 2 uses left', () => {
  const game = argosaTable(`aldo oathiron 17 1 ${rebuke('The Flock')} 2`)
  expect([game.outcome, metersOf(game, 'Aldo').Uses, game.timer('The Flock').left]).toEqual(['Failure', 2, '2 days'])
})

test.each([['aldo oathiron favour 17'], ['aldo oathiron', 'favour', '17'], ['aldo oathiron favour 20']])(
  'with Favour a failed check is a plain success, with no DDM check: %s',
  (...lines) => {
    const game = argosaTable(lines)
    expect([game.outcome, game.question, game.timer('Oathiron').left]).toEqual(['Success', undefined, '10 min'])
    expect(metersOf(game, 'Aldo')).toMatchObject({ Favour: 0, Uses: 2, DDM: 1, Luck: 12 })
  },
)

test('Favour cannot be spent once the die has fallen, twice, or by a Magic User', () => {
  expect(argosaTable('aldo oathiron 17').offers).not.toContain('favour')
  expect(argosaTable('aldo oathiron favour 9').refusal('aldo oathiron favour')).toMatch(/no Favour to spend/)
  expect(argosaTable().refusal('sela salt favour')).toMatch(/not a Cultist/)
})

test('the GM awards Favour, and an adventure starts with it', () => {
  const spent = () => argosaTable('aldo oathiron favour 9')
  expect(['set Aldo favour +1', 'adventure'].map((line) => metersOf(spent().type(line), 'Aldo').Favour)).toEqual([1, 1])
})

test('a Cultist has no daily limit and needs no hand or book, but must speak', () => {
  const game = argosaTable(
    'set Aldo hand no spellbook no',
    'aldo oathiron 9 8',
    'aldo oathiron 9 8',
    'aldo oathiron 9 8',
  )
  expect(game.refusal('aldo oathiron')).toMatch(/no blessings left/)
  expect(argosaTable('set Aldo speech no').refusal('aldo oathiron')).toMatch(/cannot speak/)
})

test('the first rows of the rebuke table send the roll on to the DDM table', () => {
  expect(argosaTable('aldo oathiron 20 5 11').text).toMatch(/Something Else Answers \(5\)[^]*Curdling \(11\)/)
})

test('some rebukes last until the Cultist atones', () => {
  const game = argosaTable(`aldo oathiron 20 ${rebuke('Anathema')}`, 'downtime 30d')
  expect(game.refusal('aldo oathiron')).toMatch(/cannot cast during Anathema/)
  expect(game.type('atone Aldo').board.timers).toEqual([])
  expect(game.refusal('atone Aldo')).toMatch(/nothing to atone for/)
})

test('a Magic User cannot learn a blessing', () => {
  expect(argosaTable().refusal('teach Sela Kneel')).toMatch(/is a blessing/)
})

test('eight blessings and a whole d100 of rebukes ship, marked as Spellwarden’s own', () => {
  const { rows, origin } = tables['argosa-rebuke']
  expect(
    Object.values(spells).filter(({ tags, origin }) => tags.includes('blessing') && origin === 'spellwarden'),
  ).toHaveLength(8)
  expect([origin, rows[0].min, rows.at(-1).max]).toEqual(['spellwarden', 1, 100])
})

test('a level adds 1 hit point to a Magic User and 2 to a Cultist, and the GM says what others gain', () => {
  const game = argosaTable('level Sela', 'level Aldo', 'level Borin', 'gain', '4')
  expect(['Sela', 'Aldo', 'Borin'].map((name) => game.card(name).meters[0])).toMatchObject(
    [13, 16, 24].map((hp) => ({ value: hp, max: hp })),
  )
  expect(game.values('Borin').level).toBe(2)
})

test('the hit points that a level brings can be typed with the second thought', () => {
  const game = argosaTable('level Borin')
  const before = game.values('Borin').maxHp
  expect(game.refusal('gain 300')).toMatch(/99/)
  expect(game.type('gain 3').question).toBeUndefined()
  expect(game.values('Borin').maxHp).toBe(before + 3)
})
