import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect } from '@playwright/test'

/** The parts of Electron's security checklist that can be seen from a running app. */
export async function expectLockedDown({ app, page }) {
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
  })
  expect(page.url()).toBe('spellwarden://app/index.html')
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  const inline = () =>
    Boolean(
      document.head.appendChild(Object.assign(document.createElement('script'), { text: 'window.ran = true' })) &&
      window.ran,
    )
  expect(await page.evaluate(inline)).toBe(false)
  await expect(page.evaluate(() => window.spellwarden.call('play:line', { line: 7 }))).rejects.toThrow(
    /cannot be accepted/,
  )

  const stranger = await app.evaluate(async ({ app: own, BrowserWindow }) => {
    const window = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${own.getAppPath()}/out/preload/preload.cjs` },
    })
    await window.loadURL('spellwarden://app/players.html')
    const said = await window.webContents.executeJavaScript(
      `spellwarden.call('app:view', null).then(() => 'answered', String)`,
    )
    window.destroy()
    return said
  })
  expect(stranger).toMatch(/Only the GM’s window/)

  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  expect(
    await page.evaluate(
      (to) =>
        fetch(to).then(
          () => 'reached',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')
  expect(
    await app.evaluate(
      ({ net }, to) =>
        net.fetch(to).then(
          () => 'reached',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')
  expect(await page.evaluate((to) => window.open(to), url)).toBeNull()
  const navigation = app.evaluate(({ BrowserWindow }, to) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const asked = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    )
    void webContents.executeJavaScript(`location.href = '${to}'`)
    return asked
  }, url)
  expect([await navigation, requests]).toEqual([true, 0])
  server.close()
}
