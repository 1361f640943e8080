import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, MIRA, SELA, test, TOM } from './console'
import { expectLockedDown } from './lockdown'

/** Chromium's own record of its network stack has the constants on one line, then an event to a line. */
function trafficIn(path) {
  const [head, ...lines] = readFileSync(path, 'utf8').split('\n')
  const { logEventTypes } = JSON.parse(`${head.replace(/,$/, '')}}`).constants
  const nameOf = Object.fromEntries(Object.entries(logEventTypes).map(([name, type]) => [type, name]))
  return lines
    .flatMap((line) => /"type":(\d+)\}\]?,?$/.exec(line)?.[1] ?? [])
    .map((type) => nameOf[type])
    .filter((name) => /REQUEST|SOCKET|CONNECT|HOST_RESOLVER|DNS_TRANSACTION/.test(name) && !/CONNECTIVITY/.test(name))
}

test('a whole evening makes no network request', async ({ launch, folder }) => {
  // The first log covers the launch too, but Chromium may exit before writing its last few events. The second is whole.
  const [fromLaunch, ofPlay] = [join(folder, 'launch.json'), join(folder, 'play.json')]
  const gm = await launch({ switches: [`--log-net-log=${fromLaunch}`] })
  await gm.app.evaluate(({ netLog }, path) => netLog.startLogging(path), ofPlay)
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
  await gm.app.evaluate(({ netLog }) => netLog.stopLogging())
  await gm.app.close()

  expect(JSON.parse(readFileSync(ofPlay, 'utf8')).events).toBeInstanceOf(Array)
  expect([...trafficIn(fromLaunch), ...trafficIn(ofPlay)]).toEqual([])
})

test('the window is sandboxed, and denies navigation, new windows, permissions and strangers', async ({ gm }) => {
  await expect(gm.bar).toBeVisible()
  await expectLockedDown(gm)
})
