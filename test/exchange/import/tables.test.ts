import { expect, it } from 'vitest'
import { stringify } from 'yaml'
import { file, fixture, imported, pasted, rangesOf } from './support'

it('reads Foundry’s old and new rows, as JSON or YAML', async () => {
  const { table } = await imported(fixture('foundry.json'))
  expect(table.rows).toMatchObject([
    { min: 1, max: 3, name: 'Brawl', text: 'A stool flies, dealing 1d4 damage.' },
    { min: 3, max: 5, text: 'A café owner wants words & coin.' },
    { name: 'Hungry Mimic' },
  ])
  const yaml = stringify(JSON.parse(fixture('foundry.json').bytes))
  expect((await imported(file('table.yml', yaml))).table).toEqual(table)
})

it('reads a Markdown table amid prose', async () => {
  expect((await imported(fixture('omens.md'))).table).toMatchObject({
    name: 'Omens',
    dice: '1d100',
    rows: [
      { min: 1, max: 30, name: 'Crows', duration: '1d4 days' },
      { name: 'Café Chill', text: 'Every drink in the inn freezes.' },
      { damage: '2d6' },
      { min: 99, max: 100, rollAgain: 2 },
    ],
  })
})

it('reads many tables in a note, with digits and blank headers', async () => {
  const note = `|dice: 1d2|Hats|\n|-|-|\n|1|{red|blue} felt|\n|2|straw|\n^hats\n
|dice: 1d6;1d6|Result|\n|-|-|\n|1-2;1-3|low|\n|3-6;1-6|high|\n^odd-boots\n
## Weather\n| | |\n|-|-|\n|2-7|rain|\n|8-12|sun|`
  const { tables, preview } = await imported(file('note.md', note))
  expect(tables.map(({ name, dice }) => `${name} ${dice}`)).toEqual(['Hats 1d2', 'Odd boots 1d6*10+1d6', 'Weather 2d6'])
  expect(tables[0].rows[0].text).toBe('{red|blue} felt')
  expect(rangesOf(tables[1]).join(' ')).toBe('11,13 21,23 31,66')
  expect(preview.lists[1].notes[0]).toContain('no row for 14–16')
})

it('joins the wrapped lines of a pasted table', async () => {
  expect((await imported(pasted(fixture('numbered.txt').bytes.toString()))).table).toMatchObject({
    name: 'Marsh Mishaps',
    dice: '1d8',
    rows: [
      { min: 1, duration: '2 hours' },
      { min: 2, max: 3, damage: '1d4' },
      { text: 'A light of uncertain loyalty follows you.' },
      { duration: '1d3 rounds', alarm: 'The ground opens in 1d3 rounds.' },
    ],
  })
})

it('offers the consequences in a row’s wording', async () => {
  const taken = await imported(fixture('omens.csv'))
  expect(taken.table.rows[3]).toMatchObject({ duration: '10 minutes', blocks: ['speech'] })
  const declined = await imported(fixture('omens.csv'), { guesses: false })
  expect(declined.preview.guessCount).toBe(4)
  expect(declined.table.rows[3].duration).toBeUndefined()
})

it.each([
  'Min,Max,Result\n1,2,Rain\n3,4,Sun',
  'Result;Roll\nRain;1-2\nSun;3-4',
  'd4,Result,d4,Result\n1-2,Rain,3-4,Sun',
  '02-Jan,Rain\n04-Mar,Sun',
])('finds the rolls in %j', async (text) => {
  expect((await imported(file('sky.csv', text))).table).toMatchObject({
    dice: '1d4',
    rows: [
      { min: 1, max: 2, name: 'Rain' },
      { min: 3, max: 4, name: 'Sun' },
    ],
  })
})

it('keeps a replaced row’s consequences', async () => {
  const { table } = await imported(pasted('Arcane Mishaps\nd6 Result\n1 Refraction. Ouch.\n2+ Drizzle. Damp.'))
  expect(table).toMatchObject({ id: 'blade-mishaps', rows: [{ retarget: 'caster', text: 'Ouch.' }, { max: null }] })
})
