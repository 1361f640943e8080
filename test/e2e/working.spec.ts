import { expect, test } from './console'

test('the command bar says that it is working for as long as a request is', async ({ gm }) => {
  const said = () => gm.page.locator('.command-bar').evaluate((bar) => getComputedStyle(bar, '::after').content)
  await gm.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = () => new Promise((resolve) => (globalThis.answer = resolve))
  })
  await gm.bar.fill('import')
  await gm.bar.press('Enter')
  await expect.poll(said).toBe('"Working…"')
  await gm.app.evaluate(() => globalThis.answer({ canceled: true, filePaths: [] }))
  await expect.poll(said).toBe('none')
})
