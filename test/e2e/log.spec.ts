import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rules } from '../../electron/rules'
import { newCampaign } from '../../electron/store/campaign'
import { encode, firstSnapshot } from '../../electron/store/format'
import { Log } from '../../electron/store/log'
import { expect, MIRA, test, TOM } from './console'

const rows = (gm) => gm.page.getByRole('listbox').getByRole('option')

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
  await gm.page.getByLabel('Character', { exact: true }).selectOption('Tom')
  await expect(rows(gm)).toHaveText([/Fireball/, /Web/])
  await gm.page.getByLabel('Session', { exact: true }).selectOption('1')
  await expect(rows(gm)).toHaveText([/Web/])
  await gm.page.getByLabel('Spell', { exact: true }).selectOption('Fireball')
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

test('each export goes straight to the save dialog, with the current session and the GM’s edition', async ({
  gm,
  folder,
}) => {
  await gm.play(TOM, 'note Last week', 'session start', 'secret A doppelganger', 'tom web 2 5 7 9 10')
  const exported = async (format) => {
    const path = join(folder, `log.${format}`)
    await gm.pick(path)
    await gm.play(`export ${format}`)
    await expect.poll(() => existsSync(path)).toBe(true)
    return readFileSync(path, 'utf8')
  }
  for (const format of ['markdown', 'html', 'csv', 'json', 'foundry']) {
    const text = await exported(format)
    expect(text).toMatch(/A doppelganger[^]*Tom casts Web/)
    expect(text).not.toContain('Last week')
  }
  expect(await exported('pdf')).toMatch(/^%PDF/)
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
  expect((await exported('party')).match(/\/Type \/Page\b/g)).toHaveLength(1)
})

test('the export dialog previews the players’ edition of everything, and copies it for Discord', async ({ gm }) => {
  await gm.play(TOM, 'note Last week <img src=x>', 'session start', 'secret A doppelganger', 'export')
  const preview = gm.page.getByLabel('Preview')
  await expect(preview).toContainText('doppelganger')
  await gm.page.getByLabel('Edition').selectOption('players')
  await gm.click('Everything')
  await expect(preview).toContainText('Last week')
  await expect(preview).not.toContainText('doppelganger')
  await gm.click('Web page', 'radio')
  await expect(gm.page.frameLocator('iframe').getByText('Last week <img src=x>')).toBeVisible()
  await gm.click('Discord', 'radio')
  await gm.click('Copy')
  await expect
    .poll(() => gm.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^## Session 1[^]*Last week/)
})

test('Discord and the party sheet default to the players’ edition, typed or picked', async ({ gm }) => {
  const copied = () => gm.app.evaluate(({ clipboard }) => clipboard.readText())
  await gm.play(TOM, 'note The door was a mimic', 'secret The mayor lies', 'export discord')
  await expect.poll(copied).toContain('The door was a mimic')
  expect(await copied()).not.toContain('mayor')

  await gm.play('export')
  for (const [format, edition] of Object.entries({ Discord: 'players', CSV: 'gm', 'Party sheet': 'players' })) {
    await gm.click(format, 'radio')
    await expect(gm.page.getByLabel('Edition')).toHaveValue(edition)
  }
})
