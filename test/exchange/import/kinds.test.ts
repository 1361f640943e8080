import { expect, it } from 'vitest'
import { file, imported } from './support'

const MISHAPS = '## Mishaps\n| d4 | Result |\n|-|-|\n| 1-2 | You glow. |\n| 3-4 | It rains. |\n\n'

async function kindsIn(name, text) {
  const { preview } = await imported(file(name, typeof text === 'string' ? text : JSON.stringify(text)))
  return Object.fromEntries(preview.lists.map((list) => [list.name, list.kind]))
}

it.each([
  ['figures by level', '| Character level | Dice |\n|-|-|\n| 1-4 | 1 die |\n| 5-10 | 2 dice |\n| 11+ | 3 dice |'],
  ['ranks with a range', '| Title | % Range |\n|-|-|\n| Novice | 0% |\n| Adept | 1-10% |\n| Elder | 11-25% |'],
])('a table of %s beside a mishap table is left out', async (_, table) => {
  expect(await kindsIn('magic.md', `${MISHAPS}## Growth\n${table}`)).toEqual({ Mishaps: 'table', Growth: 'none' })
})

it('spells that are rolled for are still spells', async () => {
  const spells = ['Fire Dart', 'Light', 'Fear'].map((name, at) => ({
    rollMin: at + 2,
    rollMax: at + 2,
    name,
    effect: 'It does as its name says.',
  }))
  expect(await kindsIn('spells.json', { roll: '2d2', spells })).toEqual({ Spells: 'spells' })
})

it('sentences that YAML parts at a colon are rows', async () => {
  const rows =
    '  - You grow a tail for an hour: It is furry.\n  - 1d4 bats leave your hat:\n  - Nothing happens: Yet.\n'
  const { tables } = await imported(file('wild magic.yaml', `Boon:\n${rows}Bane:\n${rows}`))
  expect(tables.map(({ name }) => name)).toEqual(['Boon', 'Bane'])
  expect(tables[0].rows.map(({ text }) => text)).toEqual([
    'You grow a tail for an hour: It is furry.',
    '1d4 bats leave your hat',
    'Yet.',
  ])
})
