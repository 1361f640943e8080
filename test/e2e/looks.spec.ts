import { AxeBuilder } from '@axe-core/playwright'
import { ARGOSA_MID_FIGHT, ARGOSA_PARTY, BLADE_PARTY, FOUR_GHOULS, SIX_CASTERS } from '../../scripts/tables'
import { tour } from '../../scripts/tour'
import { expect, test, TOM } from './console'

for (const theme of ['dark', 'light'])
  test(`axe finds no violation on any screen in the ${theme} theme`, async ({ folder }) => {
    test.setTimeout(300_000)
    const found = {}
    await tour(folder, theme, async (name, page) => {
      // An export's preview runs no script, so axe cannot enter it.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze()
      found[name] = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${name}: ${id} at ${target}`))
    })
    expect(Object.keys(found).length).toBeGreaterThan(25)
    expect(Object.values(found).flat()).toEqual([])
  })

/** Whatever spills out of the page, the board or a card. */
const spills = (page, vertically = []) =>
  page.evaluate(
    (tall) =>
      [
        ...[...document.querySelectorAll('html, header, main, footer, .card')].filter(
          (box) => box.scrollWidth > box.clientWidth + 1,
        ),
        ...[...document.querySelectorAll(['html', ...tall])].filter((box) => box.scrollHeight > box.clientHeight + 1),
      ].map((box) => box.className || box.tagName),
    vertically,
  )

const typeSize = (locator) => locator.evaluate((text) => parseFloat(getComputedStyle(text).fontSize))

test('one caster and three others fill 1920×1080, with what each spell does, and type grows with the window', async ({
  gm,
}) => {
  await gm.play(BLADE_PARTY)
  await gm.resize(1920, 1080)
  const covered = await gm.page.getByRole('main').evaluate((main) => {
    const area = (box) => box.offsetWidth * box.offsetHeight
    return [...main.querySelectorAll('section')].reduce((all, card) => all + area(card), 0) / area(main)
  })
  expect(covered).toBeGreaterThan(0.85)
  expect(await spills(gm.page, ['main'])).toEqual([])
  await expect(gm.card('Mira')).toContainText(/Lantern Moth\s+60 ft\s+1 hour.*A moth of cold light/s, {
    useInnerText: true,
  })
  const [name, bar] = [await typeSize(gm.card('Mira').getByText('Knit', { exact: true })), await typeSize(gm.bar)]
  expect(name).toBeGreaterThan(20)
  await gm.resize(2560, 1440)
  expect(await typeSize(gm.bar)).toBeGreaterThan(bar)
})

for (const [when, lines] of Object.entries({
  'at rest': [ARGOSA_PARTY, FOUR_GHOULS],
  'in a fight': [ARGOSA_MID_FIGHT],
}))
  test(`two casters of eight spells, three others and four foes fit 1280×650 ${when}`, async ({ gm }) => {
    await gm.resize(1280, 650)
    await gm.play(...lines)
    await expect(gm.page.locator('.spell:visible')).toHaveCount(16)
    expect(await spills(gm.page, ['main'])).toEqual([])
    await gm.play('sela hornet')
    expect(await spills(gm.page, ['main'])).toEqual([])
    expect(await typeSize(gm.card('Aldo').getByText('Kneel', { exact: true }))).toBeGreaterThanOrEqual(15)
  })

test('a long result covers no card at 1280×650, and the board opens out again once the pointer leaves it', async ({
  gm,
}) => {
  await gm.resize(1280, 650)
  await gm.play(ARGOSA_MID_FIGHT)
  const before = await gm.spell('Aldo', 'Kneel').boundingBox()
  await gm.play('sela unblinking on Ghoul 1, Ghoul 3, Ghoul 4 : 12 1 4 4 4', 'failed', 'failed', 'saved', '37', '3')
  await expect(gm.result).toContainText('Stolen Voice')
  await expect.poll(() => spills(gm.page, ['main', '.stage'])).toEqual([])

  const lower = gm.card('Borin').getByRole('button', { name: 'Lower HP' })
  const clicked = await lower.boundingBox()
  await lower.click()
  await gm.expectMeter('Borin', 'HP', 26)
  await gm.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
  expect(await lower.boundingBox()).toEqual(clicked)
  await gm.bar.hover()
  await expect.poll(() => gm.spell('Aldo', 'Kneel').boundingBox()).toEqual(before)
})

test('those who fare alike are told of once, and a compact card shows its most hit points', async ({ gm }) => {
  await gm.resize(1280, 650)
  await gm.play(ARGOSA_MID_FIGHT)
  await expect(gm.meter('Borin', 'HP').getByText('/34')).toBeVisible()
  await gm.play('hurt Ghoul 3, Ghoul 4 11')
  await expect(gm.result).toContainText('Ghoul 3, Ghoul 4: HP 11 → 0')
  await gm.play('fight end')
  await expect(gm.result).toContainText('Ghoul 3, Ghoul 4: each has fallen')
})

test('an editor’s Save stays in sight at 1280×650, between a fight’s strip and a result', async ({ gm }) => {
  await gm.resize(1280, 650)
  await gm.play(ARGOSA_MID_FIGHT, 'library')
  await expect(gm.page.getByRole('button', { name: 'Save', exact: true })).toBeInViewport({ ratio: 1 })
})

test('the opening hint offers a spell that can be cast', async ({ gm, launch }) => {
  await gm.play(ARGOSA_PARTY, 'sela salt 12 1 37 3', 'note A break')
  await gm.app.close()
  await expect((await launch()).page.locator('.hint')).toContainText('aldo hearth')
})

test('six casters of six spells fit 1366×697, with a question open too', async ({ gm }) => {
  await gm.resize(1366, 697)
  await gm.play(SIX_CASTERS)
  await expect(gm.page.locator('.spell:visible')).toHaveCount(36)
  expect(await spills(gm.page, ['main'])).toEqual([])
  await gm.play('mira adhere 5 6')
  expect(await spills(gm.page, ['main'])).toEqual([])
})

test('a long date fits the clock, and leaves the top bar on one line', async ({ gm }) => {
  const top = gm.page.getByRole('banner')
  await gm.resize(1280, 650)
  await gm.play(TOM)
  const { height } = await top.boundingBox()
  await gm.play('calendar months Deepwinter Frost 30 weekdays Moonday start 12 Deepwinter Frost 1024', '+1r')
  await expect(gm.clock).toHaveText('Moonday 12 Deepwinter Frost 1024, 08:00:03')
  expect(await gm.clock.evaluate((clock) => clock.scrollWidth - clock.clientWidth)).toBe(0)
  expect((await top.boundingBox()).height).toBe(height)
})

test('20 casters, 60 spells, very long names and 200% zoom all hold up', async ({ gm }) => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(3)
  const names = Array.from({ length: 58 }, (_, n) => `Working${String(n).padStart(2, '0')}`)
  await gm.resize(1366, 768)
  await gm.play(
    TOM,
    names.map((name) => `spell ${name} mystara`),
    `teach Tom ${names.join(', ')}`,
  )
  await gm.play(`add ${long} blade`, `spell ${long} blade duration 1h`, 'teach Wolf Wolf', 'wolf wolf 1 2')
  await gm.play(Array.from({ length: 18 }, (_, n) => `add Mage${n} argosa`))
  await expect(gm.card('Tom').locator('.spell')).toHaveCount(60)
  expect(await spills(gm.page)).toEqual([])

  await gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2))
  await gm.page.waitForFunction(() => innerWidth < 700)
  await gm.play('tom web')
  expect(await spills(gm.page)).toEqual([])
  for (const part of [gm.bar, gm.clock, gm.question]) await expect(part).toBeInViewport()
})
