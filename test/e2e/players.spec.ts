import { ARGOSA_MID_FIGHT, BLADE_PARTY, SIX_CASTERS } from '../../scripts/tables'
import { expect, MIRA, SELA, test, TOM } from './console'

/** Opens the players' window, and records every message that the main process sends it. */
async function watched(gm) {
  await gm.app.evaluate(({ app }) => {
    globalThis.traffic = []
    app.once('web-contents-created', (_, contents) => {
      const send = contents.send.bind(contents)
      contents.send = (...message) => globalThis.traffic.push(JSON.stringify(message)) && send(...message)
    })
  })
  const screen = await gm.openPlayersScreen()
  await expect(screen.getByRole('status', { name: 'Game clock' })).toBeVisible()
  return { screen, traffic: () => gm.app.evaluate(() => globalThis.traffic) }
}

test('hidden data is never sent to the players’ window, and a hidden action sends nothing at all', async ({ gm }) => {
  await gm.play(MIRA, TOM, SELA, 'spell Mirage argosa duration 77m tags illusion', 'teach Sela Mirage', 'add Borin')
  const { screen, traffic } = await watched(gm)
  await gm.play('sela mirage 9 5', 'mira adhere 6 6 6 5')
  await expect(screen.getByRole('timer')).toHaveText(['Mind Drained'])
  await expect(screen.getByText('Mira casts Adhere')).toBeVisible()

  const before = await traffic()
  await gm.play(
    'add Shaman blade npc',
    'teach Shaman Adhere',
    'shaman adhere 6 6 3 1',
    'hurt Shaman 2',
    'secret The mayor is a doppelganger',
  )
  await gm.play(
    'timer Ambush 13m secret',
    'retime Mind Drained 4h',
    'disbelieve Borin Mirage',
    '12',
    '20',
    'undo',
    'tom web',
    'cancel',
  )
  expect(await traffic()).toEqual(before)
  await gm.play('+10m', 'tom web on Shaman : 3s', 'skip')
  await expect(screen.getByText('Tom casts Web')).toBeVisible()
  expect((await traffic()).join()).not.toMatch(/Shaman|doppelganger|Ambush|"5 h|for 5 h|3 h 50|1 h 17|1 h 7/)

  await gm.play('reveal Shaman', 'reveal Mind Drained', 'reveal Mirage')
  await expect(screen.getByRole('region', { name: 'Shaman' })).toBeVisible()
  await expect(screen.getByRole('timer', { name: 'Mind Drained' })).toContainText('3 h 50 min')
  await expect(screen.getByRole('timer', { name: 'Mirage' })).toContainText('1 h 7 min')
})

test('the players’ window can only listen, blanks with one key, and takes a text size', async ({ gm }) => {
  await gm.play(TOM)
  const { screen, traffic } = await watched(gm)
  expect(await screen.evaluate(() => [typeof window.spellwarden, Object.keys(window.players)])).toEqual([
    'undefined',
    ['listen'],
  ])
  await gm.bar.press('F9')
  await expect(screen.getByRole('region')).toHaveCount(0)
  expect((await traffic()).at(-1)).not.toContain('Tom')
  await gm.bar.press('F9')
  const size = () =>
    screen.getByRole('heading', { name: 'Tom' }).evaluate((name) => parseFloat(getComputedStyle(name).fontSize))
  const normal = await size()
  await gm.play('players')
  await gm.page.getByLabel('Monitor').selectOption({ index: 1 })
  await gm.page.getByLabel('Text size').selectOption('150')
  await expect.poll(size).toBeGreaterThan(normal * 1.2)
  await Promise.all([screen.waitForEvent('close'), gm.click('Close the players’ screen')])
})

test('the display stays awake while a session runs', async ({ gm }) => {
  const awake = () => gm.app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)))
  await gm.play(TOM)
  expect(await awake()).toBe(false)
  await gm.play('session start')
  await expect.poll(awake).toBe(true)
  await gm.play('session end')
  await expect.poll(awake).toBe(false)
})

test('with one monitor the GM is warned of a mirrored TV, also when the console starts with the window open', async ({
  launch,
}) => {
  const warning = /If a TV mirrors it, the players see your board.*extending/
  const gm = await launch()
  const monitors = await gm.app.evaluate(({ screen }) => screen.getAllDisplays().length)
  test.skip(monitors > 1, 'This computer has several monitors.')
  await gm.play('players')
  await expect(gm.dialog).toContainText(warning)
  await gm.click('Close')
  await gm.openPlayersScreen()
  await gm.page.reload()
  await expect(gm.page.getByText(warning)).toBeVisible()
})

/** The share of the window's height that the cards reach down to, and whatever is not wholly in sight. */
const coverage = (screen) =>
  screen.evaluate(() => {
    const party = document.querySelector('.party')
    const edge = party.getBoundingClientRect()
    const parts = [...party.querySelectorAll('section, li, [role=meter], [role=timer]')]
    const isCut = (part) => {
      const { right, bottom } = part.getBoundingClientRect()
      return right > edge.right + 1 || bottom > edge.bottom + 1
    }
    const reach = Math.max(
      ...[...document.querySelectorAll('section')].map((part) => part.getBoundingClientRect().bottom),
    )
    return { reach: reach / innerHeight, cut: parts.filter(isCut).map((part) => part.textContent) }
  })

const TABLES = {
  'one caster and three others': BLADE_PARTY,
  'six casters': SIX_CASTERS,
  'a fight of 30': [...ARGOSA_MID_FIGHT, 'add Skeleton x21 hp 4 npc', 'reveal Skeletons'],
}
for (const [table, lines] of Object.entries(TABLES))
  test(`the players’ screen is filled by ${table}, and cuts nobody off at any text size`, async ({ gm }) => {
    await gm.play(lines)
    const { screen } = await watched(gm)
    await gm.resize(1920, 1080, screen)
    for (const size of [60, 100, 125, 250]) {
      await gm.page.evaluate((to) => window.spellwarden.call('players:setup', { size: to }), size)
      await gm.resize(1920, 1080, screen)
      const { reach, cut } = await coverage(screen)
      expect([size, cut]).toEqual([size, []])
      expect(reach).toBeGreaterThan(0.95)
    }
  })

test('a mishap takes over the foot of the players’ screen until play moves on', async ({ gm }) => {
  await gm.play(BLADE_PARTY)
  const { screen } = await watched(gm)
  const result = screen.getByRole('region', { name: 'Result' })
  const share = async () => (await result.boundingBox()).height / (await screen.evaluate(() => innerHeight))
  await gm.play('mira second 6 6 6 4')
  await expect(result.getByRole('heading')).toHaveText('Unstable Energy')
  await expect(result.getByText(/^The caster crackles/)).toBeInViewport({ ratio: 1 })
  await expect(screen.getByRole('listitem').filter({ hasText: 'Second Skin' })).toHaveText('Second Skin locked')
  expect(await share()).toBeGreaterThan(0.33)
  await gm.play('+1m')
  await expect(screen.locator('.moment')).toHaveCount(0)
  expect(await share()).toBeLessThan(0.25)
})

test('a session opens with the story so far, until its first roll', async ({ gm }) => {
  await gm.play(BLADE_PARTY, 'session start', 'note The door is forced', 'secret The mayor lies', 'mira second 6 6 6 4')
  await gm.play('session end', 'session start')
  const { screen } = await watched(gm)
  const previously = screen.getByRole('region', { name: 'Previously' })
  await expect(previously).toContainText('Unstable Energy')
  await expect(previously).not.toContainText('mayor')
  await gm.play('mira adhere 2 3')
  await expect(previously).toHaveCount(0)
  await expect(screen.getByRole('region', { name: 'Result' })).toContainText('Mira casts Adhere')
})
