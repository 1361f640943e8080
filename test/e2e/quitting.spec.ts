import { once } from 'node:events'
import { expect, MIRA, test } from './console'

const WAYS = {
  'the Quit item': (gm) => gm.app.evaluate(({ app }) => app.quit()),
  'closing the window': async (gm) => (await gm.app.browserWindow(gm.page)).evaluate((window) => window.close()),
}

for (const [way, quit] of Object.entries(WAYS))
  test(`after ${way}, both windows close cleanly, and the open question is there again`, async ({ gm, launch }) => {
    await gm.play(MIRA)
    await gm.openPlayersScreen()
    await gm.play('mira adhere')
    const exit = once(gm.app.process(), 'exit')
    await quit(gm).catch(() => {})
    expect(await exit).toEqual([0, null])

    const again = await launch()

    await expect(again.question).toContainText('Mira')
    await again.play('2 3')
    await expect(again.log).toContainText('Success')
  })
