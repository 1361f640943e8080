import { marked } from 'marked'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { z } from 'zod'
import { escapeDiscord, escapeMarkdown } from '../../../electron/exchange/escape'
import { csv } from '../../../electron/exchange/export/csv'
import { asMessages, discord } from '../../../electron/exchange/export/discord'
import { exportName } from '../../../electron/exchange/export/file-names'
import { foundry } from '../../../electron/exchange/export/foundry'
import { html } from '../../../electron/exchange/export/html'
import { json } from '../../../electron/exchange/export/json'
import { paperFor, separatorFor } from '../../../electron/exchange/export/locale'
import { markdown } from '../../../electron/exchange/export/markdown'
import { tableMarkdown } from '../../../electron/exchange/library-files'
import { EXPORT_FORMATS } from '../../../shared/formats'
import { entrySchema } from '../../../shared/log'
import { MIRA, play, TOM } from '../../support/scenario'
import { amend, exported as exportOf, STORIES, WRITERS } from './support'

const HOSTILE =
  '=SUM(A1) <img src=x onerror=alert(1)> | café [[/r 1d6]] @everyone @UUID[x] &Reference[prone] a@b.org **loud**\n# heading\n- item'

function evening() {
  const game = play(MIRA, TOM, 'add Shaman blade npc', 'teach Shaman Adhere', 'session start The "Deep": part 1')
  game.type('note to be edited', 'tom web 2 5 7 9 10', 'shaman adhere 1 2', 'secret The mayor is a doppelganger')
  game.type('mira adhere 6 6 6 5', 'session end', 'note Second evening', 'note A slip of the tongue', 'undo')
  return amend(game, 'to be edited', { text: HOSTILE })
}

const exported = (writer, choices) => exportOf(evening(), writer, { name: 'Ash: <fall>', dice: true, ...choices })

test.each(WRITERS)(
  '%s: with the dice asked for, a cast has its time, dice, difficulty, outcome and consequences',
  async (_, writer) => {
    const text = await exported(writer)
    for (const part of [
      'Day 1',
      '08:00',
      'Tom casts Web',
      '2 5 7 9 10',
      'difficulty 7',
      'Success',
      'Willpower 5 → 4',
      'Mind Drained',
      'for 5 h',
    ])
      expect(text).toContain(part)
  },
)

test.each(WRITERS)('%s: the players’ edition holds no NPC, secret note or mishap’s length', async (_, writer) => {
  const [gm, players] = [await exported(writer), await exported(writer, { edition: 'players' })]
  for (const secret of ['Shaman', 'doppelganger', '5 h', 'Mind Drained duration']) {
    expect(gm).toContain(secret)
    expect(players).not.toContain(secret)
  }
  expect(players).toContain('Mind Drained')
  expect(players).not.toContain('slip of the tongue')
})

test.each(WRITERS.filter(([name]) => name !== 'json'))(
  '%s: undone entries are left out, and a range is honoured',
  async (_, writer) => {
    const second = await exported(writer, { first: 2 })
    expect(second).toContain('Second evening')
    expect(second).not.toMatch(/slip of the tongue|casts Web/)
  },
)

test('Markdown has flat front matter, opens with its recap, and keeps users’ text as text', async () => {
  const [, matter, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(await exported(markdown, { last: 1 }))
  expect(parse(matter)).toMatchObject({
    campaign: 'Ash: <fall>',
    session: 1,
    title: 'Ash: <fall>, Session 1: The "Deep": part 1',
  })
  expect(body.match(/^## .*/gm)).toEqual(['## Recap', '## Day 1'])
  const page = marked.parse(body)
  expect(page).not.toMatch(/<img|<fall|<strong>loud|>heading<|<li>item|<table|<a /)
  expect(page).toContain('=SUM(A1) &lt;img src=x onerror=alert(1)&gt; | café [[/r 1d6]]')
  expect(body).not.toContain('[[')
})

test('the web page needs no other file, and can run nothing', async () => {
  const page = await exported(html)
  expect(page).not.toMatch(/<img|<script|<link|<fall|url\(|https?:/)
  expect(page).toContain("default-src 'none'")
})

test('CSV opens in Excel with its accents, a row to an entry, and no live formula', async () => {
  const text = await exported(csv)
  const { data, errors } = Papa.parse(text.slice(1), { header: true, skipEmptyLines: true })
  expect([text[0], errors, data.length]).toEqual(['\uFEFF', [], 14])
  expect(data[7].What).toBe(`'${HOSTILE}`)
  expect(data[8]).toMatchObject({ Who: 'Tom', Spell: 'Web', Difficulty: '7', Outcome: 'Success' })
})

test('JSON follows its documented schema, and keeps the text exactly', async () => {
  const { spellwarden, version, sessions } = JSON.parse(await exported(json))
  const documented = entrySchema.extend({ time: z.string(), lines: z.array(z.string()) })
  const entries = sessions.flatMap((session) => session.entries).map((entry) => documented.parse(entry))
  expect([spellwarden, version, entries[7].title, entries.at(-1).undone]).toEqual(['log', 1, HOSTILE, true])
})

test('a Foundry journal has a core version, a page for each session, and no live roll or link', async () => {
  const { _stats, pages } = JSON.parse(await exported(foundry))
  expect(_stats.coreVersion).toMatch(/^1\d\./)
  expect(pages).toMatchObject(
    [1, 2].map(() => ({ type: 'text', _id: expect.stringMatching(/^\w{16}$/), text: { format: 1 } })),
  )
  expect(pages[0].text.content).not.toMatch(/<img|\[\[|@UUID|Reference\[/)
})

test('Discord text pings no one, and splits into messages that fit', async () => {
  const text = await exported(discord)
  expect(text).not.toMatch(/@everyone|\*\*loud|^# heading/m)
  const long = text.repeat(5) + '🎲'.repeat(3000)
  const messages = asMessages(long)
  expect(messages.join('')).toBe(long)
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000)
})

test.each(STORIES)('%s: the dice and sums are left out unless they are asked for', async (_, writer) => {
  const text = await exported(writer, { dice: false })
  expect(text).toContain('Tom casts Web')
  expect(text).not.toMatch(/2 5 7 9 10|Difficulty 7|Willpower 5/)
})

test.each(STORIES)('%s: a calendar’s names are text too', async (_, writer) => {
  const game = play('calendar months <b>Thaw 30', 'session start', 'note Rain')
  expect(await exportOf(game, writer)).not.toContain('<b>Thaw')
})

test('Markdown makes no Dataview field of a note', () => {
  expect(escapeMarkdown('mood:: grim')).toBe('mood\\:\\: grim')
})

test.each([
  ['He said :smile: twice', 'He said \\:smile: twice'],
  ['Map: https://example.org/old_map_2.png.', 'Map: <https://example.org/old_map_2.png>.'],
  ['https://example.org/@everyone', '<https://example.org/%40everyone>'],
  ['[click](https://example.org)', '\\[click\\](<https://example.org>)'],
  ['- one\n2. two', '\\- one\n2\\. two'],
])('Discord is given %j as %j', (text, escaped) => {
  expect(escapeDiscord(text)).toBe(escaped)
})

test('CSV takes the separator that is asked for', async () => {
  const { data } = Papa.parse((await exported(csv, { separator: ';' })).slice(1), { header: true, delimiter: ';' })
  expect(data[8]).toMatchObject({ Who: 'Tom', 'Game time': 'Day 1, 08:00' })
})

test.each([
  ['en-US', 'Letter', ','],
  ['fr-CA', 'Letter', ';'],
  ['es-MX', 'Letter', ','],
  ['en-GB', 'A4', ','],
  ['de-DE', 'A4', ';'],
  ['zh-Hans-CN', 'A4', ','],
  ['en-US@posix', 'Letter', ','],
  ['C', 'A4', ','],
])('in %s, paper is %s and cells are parted by “%s”', (locale, paper, separator) => {
  expect([paperFor(locale), separatorFor(locale)]).toEqual([paper, separator])
})

test('no two formats or editions are offered one file name, however long the title', () => {
  const files = EXPORT_FORMATS.filter(({ id, extension }) => extension && id !== 'obsidian' && id !== 'spellbook')
  const names = files.flatMap(({ id, extension }) =>
    ['gm', 'players'].map((edition) => `${exportName('a: '.repeat(90), id, edition).slice(0, 100)}.${extension}`),
  )
  expect(new Set(names).size).toBe(names.length)
})

test('a table for Dice Roller has no negative range', () => {
  const row = (min, max, name) => ({ min, max, name, text: '' })
  const text = tableMarkdown({ name: 'Mood', dice: '1d6-3', rows: [row(-2, -1, 'Grim'), row(0, 3, 'Glad')] })
  expect(text).toMatch(/dice: 1d6 ?- ?3\+2 [^]*\| 0-1 \| .*Grim[^]*\| 2-5 \| .*Glad/)
})
