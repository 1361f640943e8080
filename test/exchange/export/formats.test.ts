import { marked } from 'marked'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { z } from 'zod'
import { replay } from '../../../electron/app/play/replay'
import { writeChronicle } from '../../../electron/exchange/export/chronicle'
import { csv } from '../../../electron/exchange/export/csv'
import { asMessages, discord } from '../../../electron/exchange/export/discord'
import { foundry } from '../../../electron/exchange/export/foundry'
import { html } from '../../../electron/exchange/export/html'
import { json } from '../../../electron/exchange/export/json'
import { markdown } from '../../../electron/exchange/export/markdown'
import { rules } from '../../../electron/rules'
import { stepped, withEdit } from '../../../electron/store/campaign'
import { entrySchema } from '../../../shared/log'
import { MIRA, TOM } from '../../support/scenario'

const WRITERS = Object.entries({ markdown, html, csv, json, foundry, discord })
const HOSTILE = '=SUM(A1) <img src=x onerror=alert(1)> | café [[/r 1d6]] @everyone @UUID[x] **loud**\n# heading\n- item'

function evening() {
  const lines = [
    ...MIRA,
    ...TOM,
    'add Shaman blade npc',
    'teach Shaman Adhere',
    'session start The "Deep": part 1',
    'note to be edited',
    'tom web on Shaman : 2 5 7 9 10',
    'shaman adhere 1 2',
    'secret The mayor is a doppelganger',
    'mira adhere 6 6 6 5',
    'session end',
    'note Second evening',
    'note A slip of the tongue',
  ]
  const campaign = stepped(replay(rules, lines), 'undo')
  const note = campaign.log.at(7)
  return withEdit(campaign, 'edit', note, { ...note, title: HOSTILE })
}

async function exported(writer, { first = 1, last = 2, edition = 'gm' } = {}) {
  return (await writeChronicle(evening(), { name: 'Ash: <fall>', first, last, edition }, writer)).pieces.join('')
}

test.each(WRITERS)(
  '%s: an entry stands alone, with its time, dice, difficulty, outcome and consequences',
  async (_, writer) => {
    const text = await exported(writer)
    for (const part of [
      'Day 1, 08:00',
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
  expect(body.indexOf('3 spells were cast and 2 worked')).toBeLessThan(body.indexOf('Mira joins'))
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
  expect(pages[0].text.content).not.toMatch(/<img|\[\[|@UUID\[/)
})

test('Discord text pings no one, and splits into messages that fit', async () => {
  const text = await exported(discord)
  expect(text).not.toMatch(/@everyone|\*\*loud|^# heading/m)
  const long = text.repeat(5) + '🎲'.repeat(3000)
  const messages = asMessages(long)
  expect(messages.join('')).toBe(long)
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000)
})
