import { describe, expect, it } from 'vitest'
import { file, imported } from './support'

const read = (name, text) =>
  imported(file(name, typeof text === 'string' ? text : JSON.stringify(text)), { game: 'mystara' })
const names = (items) => items.map(({ name }) => name)
const outline = ({ name, values, range, duration }) => [name, values.level, range.toLowerCase(), duration].join('|')
const two = (write) => [write('Gleed', 2), write('Rime', 3)]
const both = (write, gap = '\n\n') => two(write).join(gap)
const STATS = { range: 'Touch', duration: '1 hour' }

describe('a level, a range and a duration', () => {
  it.each([
    [
      'beside a name',
      'a.txt',
      both((name, level) => `${name} (MU ${level}, range touch, duration 1 hour)\nIt glows for you.`),
    ],
    [
      'before a name',
      'a.txt',
      both((name, level) => `[Level ${level}] ${name}\nRange touch, Duration 1 hour\nIt glows for you.`),
    ],
    [
      'opening the text',
      'spells.md',
      both((name, level) => `**${name}** — Tier ${level}. Touch. 1 hour. It glows for you.`),
    ],
    [
      'closing the text',
      'a.md',
      both((name, level) => `## ${name} Lv ${level}\nIt glows for you. (Range touch, duration 1 hour)`),
    ],
    [
      'in a subtitle',
      'a.txt',
      both((name, level) => `${name}\nLevel ${level} | 1 minute | Touch | 1 hour\nIt glows for you.`),
    ],
    [
      'after equals signs',
      'a.txt',
      both((name, level) => `[${name}]\nlevel = ${level}\nrange = touch\nduration = 1 hour\ntext = It glows for you.`),
    ],
    [
      'under a subtitle that says nothing',
      'a.txt',
      both(
        (name, level) =>
          `${name}\nHedge Lore ${'I'.repeat(level)}\nLevel: ${level}\nRange: Touch\nDuration: 1 hour\nIt glows for you.`,
      ),
    ],
    [
      'within each cell of a table',
      'a.md',
      both(
        (name, level) =>
          `# ${name}\n|Level<br>${level}|Range<br>Touch|\n|-|-|\n|Duration<br>1 hour|Hue<br>Red|\n\nIt glows for you.`,
      ),
    ],
    [
      'in lined-up columns',
      'a.txt',
      `Ours.\n\nSpell   Level   Range   Duration   Effect\n${both((name, level) => `${name.padEnd(8)}${level}       Touch   1 hour     It glows\n${' '.repeat(35)}for you.`, '\n')}`,
    ],
    ['in packed lines', 'a.txt', both((name, level) => `${name}|${level}|V, S|Touch|1 hour|It glows for you.`, '\n')],
    [
      'under longer headers',
      'a.csv',
      `By,Name of spell,Grade,range_raw,How long?,Notes on it\n${both((name, level) => `Joan,${name},${level},Touch,1 hour,It glows for you.`, '\n')}`,
    ],
    [
      'in a column for each class',
      'a.csv',
      'Spell,Cleric,Wizard,Range,Duration,Text\nGleed,2,,Touch,1 hour,It glows for you.\nRime,,3,Touch,1 hour,It glows for you.',
    ],
    [
      'in the cell of a text',
      'a.csv',
      `Spell,Level,Text\n${both((name, level) => `${name},${level},Range: Touch. Duration: 1 hour. It glows for you.`, '\n')}`,
    ],
    [
      'in a part of a record',
      'a.json',
      two((name, level) => ({ name, casting: { level, ...STATS }, text: 'It glows for you.' })),
    ],
    [
      'as a list of pairs',
      'a.json',
      two((name, level) => ({
        name,
        lines: [`Level: ${level}`, 'Range: Touch', 'Duration: 1 hour'],
        text: 'It glows for you.',
      })),
    ],
    [
      'under a holder that has a level',
      'a.json',
      two((name, rank) => ({ rank, known: [{ label: name, ...STATS, fx: 'It glows for you.' }] })),
    ],
    [
      'as named XML elements',
      'a.xml',
      `<all>${both((name, level) => `<one name="${name}"><description><p>It <i>glows</i> for you.</p></description><sets><set name="level">${level}</set><set name="range">Touch</set><set name="duration">1 hour</set></sets></one>`)}</all>`,
    ],
  ])('are read %s', async (_, name, text) => {
    const { spells } = await read(name, text)
    expect(spells.map(outline)).toEqual(['Gleed|2|touch|1 hour', 'Rime|3|touch|1 hour'])
    for (const spell of spells) expect(spell.text).toContain('It glows for you.')
  })

  it('are not read from one text that happens to open so', async () => {
    const { spells } = await read('spells.md', '- Gleed: Touch. Then it glows.\n- Rime: It bites.\n- Soot: It stains.')
    expect(spells.map(({ range }) => range)).toEqual(['', '', ''])
  })

  it('are not read from a word amid a sentence', async () => {
    const { spells } = await read('a.md', '## Level 2\n### Ember\nRange: 15 ft. It grows with your level: 30 ft at 5.')
    expect(spells).toMatchObject([{ values: { level: 2 }, range: '15 ft' }])
  })
})

it.each([
  ['bare lines', '2nd\nGleed (witch)\nSoot\n3rd\nRime\nSleet'],
  ['ticked bullets', '## 2nd level (4 slots)\n- [x] Gleed (witch)\n- [ ] Soot\n## 3rd level\n- [x] Rime\n- [ ] Sleet'],
  ['one cell', '|Level|Spells|\n|-|-|\n|2|Gleed (witch), Soot, Ash|\n|3|Rime, Sleet, Hail|'],
])('reads names that are listed by level in %s', async (_, text) => {
  const levels = (await read('a.txt', text)).spells.map(({ name, values }) => `${name} ${values.level}`)
  expect(levels).toEqual(expect.arrayContaining(['Gleed (witch) 2', 'Soot 2', 'Rime 3', 'Sleet 3']))
})

describe('a file of one spell', () => {
  const labels = '**3rd-level evocation**\n\nRange: Touch\n\nIt glows.'
  it.each([
    ['its front matter', 'a.md', `---\ntitle: Ember\n---\n${labels}`],
    ['front matter that is not valid YAML', 'a.md', `---\ntitle: Ember\nsource: Book: Two\n---\n${labels}`],
    [
      'its heading, over other lines',
      'a.md',
      `# Ember - Level 3\n* Old name: Gleed\n* Range: Touch\n* Duration: 1 day\n\nIt glows.`,
    ],
    ['its heading, with no labels', 'a.md', '# Ember\nIt glows for you.\n\nIt is warm.'],
    ['its file, with no labels', 'Ember.md', 'It glows for you.'],
  ])('is named by %s', async (_, name, text) => {
    expect(names((await read(name, text)).spells)).toEqual(['Ember'])
  })
})

it('keeps every paragraph of a spell whose name runs into its text', async () => {
  const text =
    '**Ember.** It glows.\n\nIt is warm.\n\n- Red\n- Gold\n\n**Frost.** It bites.\n\n**At higher levels.** It gnaws.'
  expect((await read('spells.md', text)).spells).toMatchObject([
    { name: 'Ember', text: 'It glows.\nIt is warm.\n• Red\n• Gold' },
    { name: 'Frost', text: 'It bites.\nAt higher levels. It gnaws.' },
  ])
})

it('takes named rules for neither spells nor a table', async () => {
  const rules = '## Focus Spells\n- **Success:** It goes on.\n- **Failure:** It ends.\n- **Each turn:** Roll.\n'
  const { spells, tables, preview } = await read(
    'a.md',
    `${rules}## Tier 1\n**Ember** - It glows.\n\n**Rime** - It bites.`,
  )
  expect([names(spells), tables, preview.skipped.length]).toEqual([['Ember', 'Rime'], [], 1])
})

it('takes named records with levels for spells, whatever their file is called', async () => {
  const spells = ['Fire Bolt', 'Shield of Salt'].map((name) => ({ name, level: 2, text: 'It glows.' }))
  expect((await read('wildmagic.json', spells)).spells).toHaveLength(2)
})

describe('a table', () => {
  const ROWS = ['1-2 You glow.', '3-4 It rains a lot.', '5-6 A frog sings.']
  const rowsOf = ({ rows }) => rows.map(({ min, max, text }) => `${min}-${max} ${text}`)
  const texts = ROWS.map((row) => row.slice(4))

  it.each([
    [
      'drawn in a box',
      'a.txt',
      '+--+--+\n| d6 | Result |\n+--+--+\n| 1-2 | You glow. |\n| 3-4 | It rains |\n|  | a lot. |\n| 5-6 | A frog sings. |',
    ],
    ['with pairs for rolls', 'a.txt', '1,2) You glow.\n3,4) It rains a lot.\n5,6) A frog sings.'],
    ['with rolls under any key', 'a.json', texts.map((say, at) => ({ between: [at * 2 + 1, at * 2 + 2], say }))],
    ['with only the top of each range', 'a.json', texts.map((say, at) => ({ upTo: at * 2 + 2, say }))],
    [
      'under an empty header',
      'a.md',
      `| d6 | |\n|-|-|\n${ROWS.map((row) => `| ${row.replace(' ', ' | ')} |`).join('\n')}`,
    ],
    [
      'under remarks in its section',
      'a.md',
      `## Mishaps\n- Roll on a 1.\n- The spell still works.\n- Add your level.\n\n${ROWS.join('\n')}`,
    ],
  ])('is read %s', async (_, name, text) => {
    expect((await read(name, text)).tables.map(rowsOf)).toEqual([ROWS])
  })

  it('is one of several where a column names each', async () => {
    const lines = ['Minor', 'Major'].flatMap((name) => ROWS.map((row) => `${name},${row.replace(' ', ',')}`))
    const { tables } = await read('a.csv', ['table,roll,result', ...lines].join('\n'))
    expect([names(tables), tables.map(rowsOf)]).toEqual([
      ['Minor', 'Major'],
      [ROWS, ROWS],
    ])
  })
})

it.each([
  ['dice whose count is worded', 'Name,Text\nSalve,Heals (1 + half your level)d6 hit points.'],
  ['one result of several', 'Name,Text\nRust Dart,"1-11 It fails.\n12-19 One target takes 1d6 damage."'],
  ['damage that a roll decides', 'Name,Text\nPrism,Roll a d4 for its hue. A red one deals 2d6 damage.'],
  ['food to be eaten later', 'Name,Text\nLoaf,Eating it restores 1d4 hit points.'],
  [
    'a ward with a Damage column',
    'Name,Damage,Text\nBuckler,1d6,A small shield lessens the next damage that they take.',
  ],
])('does nothing on casting with %s', async (_, text) => {
  expect((await read('spells.csv', text)).spells).toMatchObject([{ damage: '', tags: [] }])
})

it.each([
  [
    'MediaWiki',
    "== Mishaps ==\n{| class=\"wikitable\"\n! d2 !! Effect\n|-\n| 1 || You '''glow'''.\n|-\n| 2 || It rains.\n|}",
  ],
  ['DokuWiki', '===== Mishaps =====\n^ d2 ^ Effect ^\n| 1 | You **glow**. |\n| 2 | It rains. |'],
  ['a forum', '[size=150][b]Mishaps (d2)[/b][/size]\n[list=1]\n[*]You [i]glow[/i].\n[*]It rains.\n[/list]'],
])('reads a table as %s writes it', async (_, text) => {
  expect((await read('a.txt', text)).tables).toMatchObject([
    { name: 'Mishaps', rows: [{ text: 'You glow.' }, { text: 'It rains.' }] },
  ])
})

it('leaves a class’s features, its progression and its casting roll out of its spells and mishaps', async () => {
  const { spells, tables, preview } = await read(
    'witch.md',
    `# Witch
|Level|Title|XP|\n|-|-|-|\n|1|Novice|0|\n|2|Crone|2000|
## Class features\n- __Armour:__ None at all.\n- __Iron fear:__ It burns.\n- __Night eyes:__ You see.
## Casting\n|2d6|Outcome|\n|-|-|\n|2-6|It fails.|\n|7-12|It works.|
## Level Two\n### Gleed\n[range:: Touch] [duration:: 1 hour]\nIt glows.
## Blots\nWhen it misfires, roll a die.\n1. You glow.\n2. It rains.`,
  )
  expect([spells.map(outline), names(tables), preview.skipped.length]).toEqual([['Gleed|2|touch|1 hour'], ['Blots'], 3])
})

it('lists a lone paragraph that looks like a spell', async () => {
  const { preview } = await read('a.md', '## Mishaps\n1. You glow.\n2. It rains.\n## Extra\n**Fire Dart:** It flies.')
  expect(preview.skipped).toEqual([{ where: 'line 5', reason: expect.stringContaining('Fire Dart') }])
})

it('leaves a name as it is beside a column of levels', async () => {
  const given = ['Call Beast (Level 3)', 'Greater Cantrip', 'Ember 🔥']
  const { spells } = await read('a.csv', ['Name,Level', ...given.map((name) => `${name},2`)].join('\n'))
  expect(names(spells)).toEqual(given)
})

it('marks a range that only the first words give', async () => {
  const { preview } = await read('spells.md', '- Gleed: Touch. It glows.\n- Rime: Near. It bites.')
  expect(preview.shown.items[0].guesses).toMatchObject([{ text: 'Its first words give its range' }])
})

it.each(['\r\n', '\r'])('reads a Foundry pack whose lines end in %j', async (end) => {
  const lines = two((name, level) => JSON.stringify({ name, type: 'spell', system: { level } }))
  expect(names((await read('a.db', lines.join(end))).spells)).toEqual(['Gleed', 'Rime'])
})

it('names rows by their Mishap column, wherever it stands', async () => {
  const { table } = await read('a.csv', 'Effect,Mishap,d2\nYou glow all night.,Ember,1\nIt rains indoors.,Damp,2')
  expect(names(table.rows)).toEqual(['Ember', 'Damp'])
})

it.each([
  ['a key each', 'a.yml', '- Gleed: {level: 2}\n- Rime: {level: 3}'],
  ['whole columns', 'a.json', { Spell: { 4: 'Gleed', 7: 'Rime' }, Lvl: { 4: 2, 7: 3 } }],
  ['typed values', 'a.json', two((name, level) => ({ name, level: { $numberInt: String(level) } }))],
  ['a list of lone keys', 'a.json', two((name, level) => ({ name, props: [{ Level: level }, { Hue: 'Red' }] }))],
])('reads spells that a program wrote as %s', async (_, name, text) => {
  expect((await read(name, text)).spells.map(outline)).toEqual(['Gleed|2||instant', 'Rime|3||instant'])
})

it.each([
  ['beside a school’s name', 'a.yml', 'school: Bone\nmishaps: [You glow., It rains., It hails.]'],
  ['as pairs under rolls', 'a.json', { 1: ['Ember', 'You glow.'], 2: ['Damp', 'It rains.'], 3: ['Ice', 'It hails.'] }],
  [
    'as Roll20’s lines',
    'a.txt',
    [
      '!import-table --Mishaps --show',
      ...['You glow.', 'It rains.', 'It hails.'].map((text) => `!import-table-item --Mishaps --${text} --1 --`),
    ].join('\n'),
  ],
])('reads a table %s', async (_, name, text) => {
  expect((await read(name, text)).tables.map(({ rows }) => rows.map((row) => row.text))).toEqual([
    ['You glow.', 'It rains.', 'It hails.'],
  ])
})

it('takes every item of a list of spells, bold or not, with labels or without', async () => {
  const text =
    '1. **Gleed**\n   * R: Touch\n2. **Soot**\n   * It stains.\n3. Rime\n   * R: Self\n4. Sleet\n   * R: Far\n5. Hail\n   * R: Far'
  expect(names((await read('a.md', text)).spells)).toEqual(['Gleed', 'Soot', 'Rime', 'Sleet', 'Hail'])
})

it('follows a list of spells under its next heading, but not into the notes', async () => {
  const run = (...some) => some.map(([name, level]) => `**${name}** (${level}) — It glows for you.`).join('\n\n')
  const text = `## A–M\n${run(['Fire Dart', 1], ['Fog', 2], ['Gleed', 2])}\n## N–Z\n${run(['Rime', 3], ['Soot', 1])}\n## Notes\n${run(['Price', 1], ['Weight', 2])}`
  const { spells } = await read('a.md', text)
  expect(spells.map(({ name, values }) => name + values.level)).toEqual([
    'Fire Dart1',
    'Fog2',
    'Gleed2',
    'Rime3',
    'Soot1',
  ])
})

it('reads a spell whose page gives its stats twice, first without labels', async () => {
  const page = (name) =>
    `${name}\nEvocation • V, S\n1 Action\nBuff\nLevel\n2nd\nRange/Area\nTouch\nDuration\n1 hour\nSchool\nEvocation\nIt glows for you.`
  expect((await read('a.txt', both(page, '\n'))).spells.map(outline)).toEqual([
    'Gleed|2|touch|1 hour',
    'Rime|2|touch|1 hour',
  ])
})

it('takes no wrapped line for a name, and no price for a level', async () => {
  const page = (name) =>
    `${name}\nCost: 2 AP\nRange: Touch\nDuration: 1 hour\nIt glows. Make a\nSpell Check against the Save of a\ntarget.\nRange: (1 AP) It reaches far.`
  expect((await read('a.txt', both(page, '\n'))).spells.map(outline)).toEqual([
    'Gleed|1|touch|1 hour',
    'Rime|1|touch|1 hour',
  ])
})

it('makes a table of each column, where rows hold their cells in a list', async () => {
  const row = (low, high) => ({ low, high, cells: ['You glow a while.', 'You shiver a while.'] })
  const { tables } = await read('a.json', { name: 'Slips', columns: ['Fire', 'Ice'], rows: [row(1, 2), row(3, 6)] })
  expect(tables.map(({ name, dice }) => `${name} ${dice}`)).toEqual(['Slips: Fire 1d6', 'Slips: Ice 1d6'])
})

it('says when spells speak of levels and none was read', async () => {
  const { preview } = await read(
    'a.csv',
    `Spell,Class,Text\n${both((name, level) => `${name},Hedge level/${level},It glows.`, '\n')}`,
  )
  expect(preview.notes).toEqual([expect.stringContaining('speaks of levels')])
})

it('keeps a spell named like a label in a list with no blank lines', async () => {
  const text = 'Read Magic: You read scrolls.\nResistance: You gain +1 on saves.\nVirtue: You gain 1 hit point.'
  expect(names((await read('spells.txt', text)).spells)).toEqual(
    ['Read Magic', 'Resistance', 'Virtue'].map((name) => expect.stringContaining(name)),
  )
})

it('keeps the third step under a second row in that row', async () => {
  const { table } = await read(
    'mishaps.md',
    '1. You glow.\n2. A swarm comes:\n   1. Bees\n   2. Bats\n   3. Moths\n3. It rains.',
  )
  expect(table.rows.map(({ text }) => text)).toEqual([
    'You glow.',
    'A swarm comes:\n1. Bees\n2. Bats\n3. Moths',
    'It rains.',
  ])
})

it.each([
  [
    'a level that takes in the higher ones',
    'Level 2\nGleed - It glows.\nSoot - It stains.\n\nLevel 3 and up\nRime - It bites.',
    'Rime|3||instant',
  ],
  [
    'a name that lacks the others’ bold',
    '**Gleed.** It glows.\n\n**Soot.** It stains.\n\nRime. It bites.',
    'Rime|1||instant',
  ],
  ['a value that was struck out', '## Rime\nRange: Self\nDuration: ~~1 hour~~ 10 minutes', 'Rime|1|self|10 minutes'],
  [
    'a value that a page’s edge broke',
    'Rime\nRange: a tenth of\n100 feet\nDuration: 1 hour',
    'Rime|1|a tenth of 100 feet|1 hour',
  ],
])('reads %s', async (_, text, last) => {
  expect((await read('spells.txt', text)).spells.map(outline).at(-1)).toBe(last)
})

it('says which lines of prose went into no spell and no table', async () => {
  const remark = 'We use these at our Sunday game.'
  const { preview } = await read(
    'a.md',
    `${remark}\n${remark}\n\n## Mishaps\n1. You glow for a very long while.\n2. It rains.\n\n${remark}`,
  )
  expect(preview.notes).toEqual([
    'Text outside any spell or table is left out, and shown under Other text: lines 1–2 and line 8.',
  ])
})

it('keeps the sentence that follows a label in a text’s first line', async () => {
  const { spells } = await read('a.json', [
    { name: 'Gleed', text: 'Range: 4. An ally acts again.\nConcentration: Up to 1 minute.' },
  ])
  expect(spells).toMatchObject([
    { range: '4', duration: '1 minute', text: expect.stringContaining('An ally acts again.') },
  ])
})

it('keeps the text under a spell’s own one-row table', async () => {
  const { spells } = await read('a.md', '# Gleed\n|Name|Level|Range|\n|-|-|-|\n|Gleed|2|Touch|\n\nIt glows for you.')
  expect(spells).toMatchObject([{ name: 'Gleed', values: { level: 2 }, text: 'It glows for you.' }])
})

it('takes a wiki’s header lines for no spells', async () => {
  const { spells } = await read(
    'spells.txt',
    'Content-Type: text/wiki\nWiki-Format: zim\n\n== 2nd level ==\nGleed\nRime',
  )
  expect(names(spells)).toEqual(['Gleed', 'Rime'])
})

it('cuts no name or sentence at an abbreviation, nor a name at its colon', async () => {
  const lines = ['Gleed - It glows.', 'St. Orla’s Fire - Sparks dance.', 'Power Word: Daze - One foe reels.']
  expect(names((await read('spells.txt', lines.join('\n'))).spells)).toEqual([
    'Gleed',
    'St. Orla’s Fire',
    'Power Word: Daze',
  ])
  const { table } = await read('a.csv', 'd2,Effect\n1,Save vs. spells or fall asleep.\n2,It rains.')
  expect(table.rows[0].text).toBe('Save vs. spells or fall asleep.')
})

it('takes no bullet into the text of the one labelled bullet above it', async () => {
  const text = '- **Fire Net** (2): Range: 10 ft. It sticks.\n- *Rap* (2): It opens a door.\n- **Soot** (3): It stains.'
  expect(names((await read('spells.md', text)).spells)).toEqual(
    ['Fire Net', 'Rap', 'Soot'].map((name) => expect.stringContaining(name)),
  )
})

it('parts a level from a name that has a colon', async () => {
  const { spells } = await read('spells.md', '- **Gleed** (2): It glows.\n- **Power Word: Daze** (7): One foe reels.')
  expect(spells.map(outline)).toEqual(['Gleed|2||instant', 'Power Word: Daze|7||instant'])
})
