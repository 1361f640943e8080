import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, MIRA, SELA, test, TOM } from './console'
import { expectLockedDown } from './lockdown'

test('a whole evening makes no network request', async ({ launch, folder }) => {
  const netLog = join(folder, 'net.json')
  const gm = await launch({ switches: [`--log-net-log=${netLog}`] })
  await gm.app.evaluate(() => {
    globalThis.sockets = 0
    process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++)
  })
  await gm.play(
    MIRA,
    TOM,
    SELA,
    'note See <img src="http://127.0.0.1:9/map.png"> and mispeled wordz',
    'mira adhere 2 3',
    'tom web 3s',
    'sela veil 8 2',
  )
  await gm.openPlayersScreen()
  await gm.play('sleep 8h', '', 'log', 'library', 'settings', 'session end')
  await gm.pick(join(folder, 'log.pdf'))
  await gm.play('export pdf')
  await expect(gm.page.getByText(/^Saved to/)).toBeVisible()
  expect(await gm.app.evaluate(() => globalThis.sockets)).toBe(0)
  await gm.app.close()

  // Chromium's own record of its network stack: the constants on one line, then an event to a line.
  const [head, ...lines] = readFileSync(netLog, 'utf8').split('\n')
  const { logEventTypes } = JSON.parse(`${head.replace(/,$/, '')}}`).constants
  const nameOf = Object.fromEntries(Object.entries(logEventTypes).map(([name, type]) => [type, name]))
  const events = lines.flatMap((line) => /"type":(\d+)\}\]?,?$/.exec(line)?.[1] ?? []).map((type) => nameOf[type])
  expect(events.length).toBeGreaterThan(0)
  expect(
    events.filter(
      (name) => /REQUEST|SOCKET|CONNECT|HOST_RESOLVER|DNS_TRANSACTION/.test(name) && !/CONNECTIVITY/.test(name),
    ),
  ).toEqual([])
})

test('the window is sandboxed, and denies navigation, new windows, permissions and strangers', async ({ gm }) => {
  await expect(gm.bar).toBeVisible()
  await expectLockedDown(gm)
})
