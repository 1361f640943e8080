import { AxeBuilder } from '@axe-core/playwright'
import { FULL_PARTY, tour } from '../../scripts/tour'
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

test('six casters with six spells each fit 1366×768 without scrolling, with a question open too', async ({
  launch,
}) => {
  const gm = await launch({ campaign: undefined })
  await gm.page.getByRole('button', { name: /^Sample campaign/ }).click()
  await gm.resize(1366, 768)
  await gm.play(FULL_PARTY)
  await expect(gm.page.locator('.spell')).toHaveCount(36)
  expect(await spills(gm.page, ['main'])).toEqual([])
  await gm.play('mira adhere 5 6')
  expect(await spills(gm.page, ['main'])).toEqual([])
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
  await gm.click('55 more spells')
  await expect(gm.card('Tom').locator('.spell')).toHaveCount(60)
  expect(await spills(gm.page)).toEqual([])

  await gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2))
  await gm.page.waitForFunction(() => innerWidth < 700)
  await gm.play('tom web')
  expect(await spills(gm.page)).toEqual([])
  for (const part of [gm.bar, gm.clock, gm.question, gm.card('Tom')]) await expect(part).toBeInViewport()
})
