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

/** Answers the system's message box with this button, and keeps what it said. */
const answerWith = (gm, button) =>
  gm.app.evaluate(({ dialog }, label) => {
    dialog.showMessageBox = async (_window, { message, buttons }) => {
      globalThis.asked = message
      return { response: buttons.indexOf(label) }
    }
  }, button)

async function editAdhere(gm) {
  await gm.play(MIRA, 'library')
  await gm.page.getByLabel('Range').fill('Touch')
  await expect(gm.page.getByText('Unsaved changes')).toBeVisible()
}

for (const [way, quit] of Object.entries(WAYS))
  test(`${way} asks before it drops an unsaved edit, even one out of sight`, async ({ gm }) => {
    await editAdhere(gm)
    await gm.play('board')
    await answerWith(gm, 'Go back')
    await quit(gm)
    await expect.poll(() => gm.app.evaluate(() => globalThis.asked)).toBe('Your changes to Adhere are not saved.')
    await gm.play('library')
    await expect(gm.page.getByLabel('Range')).toHaveValue('Touch')

    await answerWith(gm, 'Quit without saving')
    const exit = once(gm.app.process(), 'exit')
    await quit(gm).catch(() => {})
    expect(await exit).toEqual([0, null])
  })

for (const button of ['Save', 'Discard changes'])
  test(`after ${button}, quitting asks nothing`, async ({ gm }) => {
    await editAdhere(gm)
    await gm.click(button)
    await expect(gm.page.getByText('Unsaved changes')).toHaveCount(0)
    await gm.play('board')
    await answerWith(gm, 'Go back')
    await gm.app.close()
  })
