import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { rules } from '../../electron/rules'
import { newCampaign } from '../../electron/store/campaign'
import { encode, firstSnapshot } from '../../electron/store/format'
import { Log } from '../../electron/store/log'
import { ARGOSA_EVENING, MYSTARA_EVENING } from '../exchange/export/evenings'
import { expect, MIRA, test, TOM } from './console'

const rows = (gm) => gm.page.getByRole('listbox').getByRole('option')
const copied = (gm) => gm.app.evaluate(({ clipboard }) => clipboard.readText())
const pagesIn = (pdf) => pdf.match(/\/Type \/Page\b/g).length

/** Types `export …`, and gives what it saved. */
async function exported(gm, folder, words) {
  const path = join(folder, `export ${words}`)
  await gm.pick(path)
  await gm.play(`export ${words}`)
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path, 'utf8')
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
}

test('the log is searched and filtered, and a note edited and made secret', async ({ gm }) => {
  await gm.play(
    MIRA,
    TOM,
    'note The café door',
    'tom web 3s',
    'session start',
    'mira adhere 2 2',
    'tom fireball 2s',
    'log',
  )
  await gm.page.getByRole('searchbox').fill('CAFE')
  await expect(rows(gm)).toHaveText([/The café door/])
  await gm.page.getByLabel('Note', { exact: true }).fill('The café door\nwas a mimic')
  await gm.click('Save the note')
  await expect(rows(gm)).toHaveText([/was a mimic/])
  await gm.click('Mark it secret')
  await expect.poll(() => gm.saved().log[4]).toMatchObject({ title: 'The café door\nwas a mimic', secret: true })
  await gm.page.getByRole('searchbox').fill('')
  await gm.page.getByLabel('Kind').selectOption('cast')
  await gm.page.getByLabel('Character', { exact: true }).selectOption({ label: 'Tom' })
  await expect(rows(gm)).toHaveText([/Fireball/, /Web/])
  await gm.page.getByLabel('Session', { exact: true }).selectOption('1')
  await expect(rows(gm)).toHaveText([/Web/])
  await gm.page.getByLabel('Spell', { exact: true }).selectOption({ label: 'Fireball' })
  await expect(gm.page.getByText('No entry matches')).toBeVisible()
})

test('a mistake ten entries back is struck through and reversed, and the ten stand', async ({ gm }) => {
  await gm.play(
    TOM,
    'tom web 3s',
    'tom fireball 2s',
    Array.from({ length: 9 }, () => '+1m'),
    'log',
  )
  await rows(gm).filter({ hasText: 'Tom casts Web' }).click()
  await gm.click('Correct…')
  await expect(gm.page.getByLabel('New value of Tom: Willpower')).toHaveValue('4')
  await gm.click('Strike it through')
  await expect(rows(gm).filter({ hasText: 'corrected' })).toHaveCount(1)
  await gm.click('Statistics')
  await expect(gm.page.getByRole('row', { name: /^Tom 1 / })).toBeVisible()
  await gm.click('Board')
  await gm.expectMeter('Tom', 'Willpower', 4)
  await expect(gm.timer('Web')).toHaveCount(0)
  await expect(gm.clock).toHaveText('Day 1, 08:09')
  await gm.play('undo')
  await gm.expectMeter('Tom', 'Willpower', 3)
  expect(gm.saved().log[2].struck).toBeUndefined()
})

test('the next session opens with where things stand', async ({ gm }) => {
  await gm.play(MIRA, 'mira adhere 2 2', 'hurt Mira 2', 'timer Torch 1h', 'session end', 'session start The Stair')
  await expect(gm.page.locator('.entry-summary')).toContainText(
    /Session 2: The Stair begins.*Stamina 4 of 6, Adhere at difficulty 2.*Torch is still running, 1 h left/,
  )
})

test('100,000 entries draw only the rows in sight, and export without holding up the board', async ({
  launch,
  campaign,
  folder,
}) => {
  const entries = Array.from({ length: 100_000 }, (_, n) => ({
    n,
    session: 1,
    at: n,
    date: '',
    kind: 'note',
    title: `Note ${n}.`,
    events: [],
  }))
  writeFileSync(
    campaign,
    encode(firstSnapshot({ ...newCampaign(rules.newState()), log: Log.of(entries) }), rules.games),
  )
  const gm = await launch()
  await gm.play('log')
  await gm.page.getByRole('listbox').press('End')
  await expect(rows(gm).last()).toContainText('Note 0.')
  expect(await rows(gm).count()).toBeLessThan(30)
  await gm.page.getByRole('searchbox').fill('note 54321.')
  await expect(rows(gm)).toHaveCount(1)

  const path = join(folder, 'all.md')
  await gm.pick(path)
  await gm.page.evaluate(() => {
    window.reports = []
    const note = () => window.reports.push(document.querySelector('progress')?.value)
    new MutationObserver(note).observe(document.querySelector('.notices'), { subtree: true, attributes: true })
  })
  await gm.bar.pressSequentially('export markdown\n+10m\n')
  await expect(gm.clock).toHaveText('Day 1, 08:10')
  await expect(gm.bar).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
  expect(
    (await gm.page.evaluate(() => window.reports)).filter((fraction) => fraction > 0 && fraction < 1).length,
  ).toBeGreaterThan(3)
  expect(readFileSync(path, 'utf8')).toContain('Note 99999.')
})

test('each export goes straight to the save dialog, with the last session played and the GM’s edition', async ({
  gm,
  folder,
}) => {
  await gm.play(TOM, 'session start', 'note Last week', 'session start', 'secret A doppelganger', 'tom web 2 5 7 9 10')
  await gm.play('session end', 'note For next week')
  for (const format of ['markdown', 'html', 'csv', 'json', 'foundry']) {
    const text = await exported(gm, folder, format)
    expect(text).toMatch(/A doppelganger[^]*Tom casts Web/)
    expect(text).not.toMatch(/(Last|next) week/)
  }
  expect(await exported(gm, folder, 'pdf')).toMatch(/^%PDF/)
  await gm.play(
    Array.from({ length: 20 }, (_, n) => [
      `add Mage${n} mystara arete 3`,
      `teach Mage${n} Web, Fly, Light, Shield, Haste, Knock`,
    ]).flat(),
  )
  const names = Array.from({ length: 60 }, (_, n) => `Working${n} of a rather long and winding name`)
  await gm.play(
    names.map((name) => `spell ${name} mystara`),
    `teach Tom ${names.join(', ')}`,
  )
  expect(pagesIn(await exported(gm, folder, 'party'))).toBe(1)
})

test('the export dialog previews the players’ edition of everything, and copies it for Discord', async ({ gm }) => {
  await gm.play(TOM, 'session start', 'note Last week <img src=x>', 'session start', 'secret A doppelganger', 'export')
  const preview = gm.page.getByLabel('Preview')
  await expect(preview).toContainText('doppelganger')
  await gm.page.getByLabel('Edition').selectOption('players')
  await gm.click('Everything')
  await expect(preview).toContainText('Last week')
  await expect(preview).not.toContainText('doppelganger')
  await gm.click('Web page', 'radio')
  await expect(gm.page.frameLocator('iframe').getByText('Last week <img src=x>').first()).toBeVisible()
  await gm.click('Discord', 'radio')
  await gm.click('Copy')
  await expect.poll(() => copied(gm)).toMatch(/^## Session 1[^]*Last week/)
})

test('Discord and the party sheet default to the players’ edition, typed or picked', async ({ gm }) => {
  await gm.play(TOM, 'note The door was a mimic', 'secret The mayor lies', 'export discord')
  await expect.poll(() => copied(gm)).toContain('The door was a mimic')
  expect(await copied(gm)).not.toContain('mayor')

  await gm.play('export')
  for (const [format, edition] of Object.entries({ Discord: 'players', CSV: 'gm', 'Party sheet': 'players' })) {
    await gm.click(format, 'radio')
    await expect(gm.page.getByLabel('Edition')).toHaveValue(edition)
  }
})

test('the recap is starred, dropped, edited, copied and printed, always in the players’ edition', async ({
  gm,
  folder,
}) => {
  await gm.play(MYSTARA_EVENING)
  const panel = gm.page.getByRole('region', { name: 'Recap' })
  await expect(panel).toContainText(/The players’ recap.*rows out at low tide/)
  await gm.click('Edit…')
  const text = gm.page.getByRole('textbox', { name: 'The players’ recap' })
  await gm.click('Star: Borin takes 4 damage')
  await gm.page.getByRole('button', { name: /^Drop: The party rows out/ }).click()
  await expect(text).toHaveValue(/^Tom casts Light[^]*Borin takes 4 damage/)
  await expect(gm.dialog).not.toContainText('astronomer')
  await expectAccessible(gm)

  await text.fill('We burnt the *observatory* down.')
  await gm.click('Save the recap')
  await expect(panel).toContainText('We burnt the *observatory* down.')
  await gm.play('export recap')
  await expect.poll(() => copied(gm)).toBe('## Session 1\nWe burnt the \\*observatory\\* down.')
  expect(pagesIn(await exported(gm, folder, 'handout'))).toBe(1)

  await gm.play('undo', 'export recap')
  await expect.poll(() => copied(gm)).toContain('Borin takes 4 damage')
  expect(await copied(gm)).not.toContain('astronomer')
})

test('the log screen groups by day and fight, counts, and finds a day or the secrets', async ({ gm }) => {
  await gm.play(ARGOSA_EVENING, 'log')
  await expect(rows(gm).first()).toContainText(/^Day 2 Session 1 /)
  await gm.page.getByRole('searchbox').fill('ghoul takes')
  await expect(rows(gm)).toHaveText([/^A fight Day 1 Round 3 Ghoul 3/, /^Round 2 Ghoul 2/])
  await gm.page.getByRole('searchbox').fill('day 2')
  await expect(gm.page.getByText('3 entries', { exact: true })).toBeVisible()
  await gm.page.getByRole('searchbox').fill('reeve')
  await gm.page.getByLabel('Mark', { exact: true }).selectOption('secret')
  await expect(rows(gm)).toHaveText([/his own brother/])
  await gm.click('Star')
  await expect(rows(gm)).toHaveText([/starred/])
  await expectAccessible(gm)
})

test('an export takes the session in view, and a folder gets a note for each', async ({ gm, folder }) => {
  await gm.play(TOM, 'session start', 'tom web 3s', 'session start', 'tom fireball 2s', 'log')
  await gm.page.getByLabel('Session', { exact: true }).selectOption('1')
  await gm.click('Export…')
  const preview = gm.page.getByLabel('Preview')
  await expect(preview).toContainText('Tom casts Web')
  await gm.click('Dice and sums', 'checkbox')
  await expect(preview).toContainText('Willpower 5 → 4')
  await expectAccessible(gm)

  const vault = join(folder, 'vault')
  mkdirSync(vault)
  await gm.pick(vault)
  await gm.click('Obsidian folder', 'radio')
  await gm.click('Everything')
  await gm.click('Save…')
  await expect(gm.page.getByText('2 notes saved')).toBeVisible()
  expect(readdirSync(vault).toSorted()).toEqual(['Ashfall, Session 1.md', 'Ashfall, Session 2.md'])
  expect(readFileSync(join(vault, 'Ashfall, Session 2.md'), 'utf8')).toContain('[[Tom]] casts [[Fireball]]')
})

test('spellbooks start a page for each caster, on the locale’s paper', async ({ gm, folder }) => {
  await gm.play(TOM, MIRA, 'add Vex blade npc', 'teach Vex Adhere')
  for (const [locale, words, pages, width] of [
    ['en-US', 'spellbook', 2, 612],
    ['de-DE', 'spellbook Mira', 1, 595],
  ]) {
    await gm.app.evaluate(({ app }, own) => (app.getSystemLocale = () => own), locale)
    const pdf = await exported(gm, folder, words)
    expect([pagesIn(pdf), Math.floor(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1])]).toEqual([pages, width])
  }
  await gm.type('export spellbook Vex')
  await expect(gm.alert).toContainText('Vex is an NPC, and spellbooks are for the party.')
})

test('the progress bar keeps moving while a PDF is laid out', async ({ gm, folder }) => {
  await gm.play(TOM, 'tom web 2 5 7 9 10')
  await gm.pick(join(folder, 'log.pdf'))
  await gm.page.evaluate(() => {
    const notices = document.querySelector('.notices')
    const note = () => (window.sweptFor ??= notices.querySelector(':has(> progress:indeterminate)')?.textContent)
    new MutationObserver(note).observe(notices, { subtree: true, childList: true, attributes: true })
  })
  await gm.play('export pdf')
  expect(await gm.page.evaluate(() => window.sweptFor)).toContain('Laying out the pages')
})
