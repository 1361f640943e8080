import { expect, test } from 'vitest'
import { rules } from '../../../../electron/rules'
import { saveSpells } from '../../../../electron/rules/magic/library'
import { seeded } from '../../../../scripts/simulation'
import { declare, outcome } from '../../../support/declarations'
import { Scenario } from '../../../support/scenario'

const rise = { do: 'raise', number: 'difficulty', by: '1', until: 'unbroken sleep' }
const lock = { do: 'lock', until: 'day' }

/** Blade and Spell's check, rising difficulty, lock and mishap, as a GM would declare them. */
const DECLARED = {
  id: 'sword',
  name: 'Sword and Spell',
  hue: 55,
  round: 10,
  casterNumbers: [{ name: 'mind', min: 2, start: 8, max: 12 }],
  spellNumbers: [{ name: 'difficulty', min: 0, start: 1, max: 20 }],
  pools: [],
  check: { dice: '2d6', bonus: '', way: 'under', target: 'mind-difficulty' },
  outcomes: [
    outcome('Critical Success', 'great', 'natural', 2, 2, rise, { do: 'double' }, { do: 'effect' }),
    outcome('Critical Failure', 'dire', 'natural', 12, 12, lock, { do: 'table', modifier: 'difficulty' }),
    outcome('Success', 'good', 'margin', 0, null, rise, { do: 'effect' }),
    outcome('Failure', 'bad', 'margin', null, -1, lock),
  ],
}

const SPELLS = rules.games[0].spells
const CASTERS = ['Ann', 'Bo']

function tableOf(id, sheet, seed) {
  const random = seeded(seed)
  // Dice lean to their highest face, where the mishaps are.
  const game = new Scenario(rules, (sides) => (random() < 0.2 ? sides : 1 + Math.floor(random() * sides)))
  if (id === 'sword') {
    declare(game, DECLARED)
    const copies = SPELLS.map((spell) => ({
      ...spell,
      id: undefined,
      game: id,
      values: { ...spell.values, focus: false },
    }))
    game.run((play) => void saveSpells(play, copies))
    game.type('rule sword table Arcane Mishaps')
  }
  for (const [index, name] of CASTERS.entries())
    game.type(
      `add ${name} ${id} mind ${8 + index * 2} ${sheet}`,
      `teach ${name} ${SPELLS.map((spell) => `"${spell.name}"`).join(', ')}`,
    )
  return game.type('dice auto')
}

function standing(game) {
  const casters = CASTERS.map((name) => {
    const { values, spells } = game.character(name)
    const rows = game.card(name).spells.map((row) => [row.name, row.chance, row.refusal !== null])
    const memories = Object.values(spells).map((memory) => Object.values(memory).toSorted())
    return { life: values.hp ?? values.stamina + values.health, lost: values.lost, rows, memories }
  })
  return { casters, clock: game.clock, timers: game.board.timers.map(({ name, who, left }) => [name, who, left]) }
}

test.each([1, 2, 3])('declared, it plays as the coded game does under random play without forcing: seed %i', (seed) => {
  const tables = [tableOf('blade', 'stamina 99 health 99', seed), tableOf('sword', 'hp 198', seed)]
  const random = seeded(seed * 101)
  const pick = (items) => items[Math.floor(random() * items.length)]
  const outcomes = new Set()
  for (let step = 0; step < 80; step++) {
    const [who, spell] = [pick(CASTERS), pick(SPELLS).name]
    const line =
      random() < 0.75
        ? `${who} "${spell}"`
        : pick(['+10m', '+5h', 'sleep 8h', 'sleep 4h', `revive ${who}`, `heal ${who} 20`])
    const [coded, declared] = tables.map((game) => {
      const isRefused = game.try(line) !== undefined
      while (game.question) game.type('')
      return { isRefused, outcome: game.outcome, ...standing(game) }
    })
    expect(declared, `step ${step}: ${line}`).toEqual(coded)
    outcomes.add(coded.outcome)
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['Success', 'Failure', 'Critical Failure']))
})
