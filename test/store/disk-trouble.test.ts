import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Console } from '../support/files'
import { TOM } from '../support/scenario'

async function hampered(hamper) {
  const gm = await Console.playing(TOM)
  await gm.close()
  const before = readFileSync(gm.path)
  const { limit = '', user = '' } = hamper(gm, before)
  const line = `${limit} exec "$0" --import tsx test/store/hampered-save.ts "$1" ${user}`
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' }
  const outcome = JSON.parse(execFileSync('sh', ['-c', line, process.execPath, gm.path], { encoding: 'utf8', env }))
  chmodSync(dirname(gm.path), 0o755)
  expect(outcome).toMatchObject({ ok: false, entries: 2, trouble: { remedies: ['moveToCopy'] } })
  expect(readFileSync(gm.path)).toEqual(before)
  return { error: outcome.error, files: readdirSync(dirname(gm.path)) }
}

// Windows has neither size limits nor these permissions.
describe.runIf(process.platform !== 'win32')('the last good file survives, and the GM is told why', () => {
  test('when the disk fills up in mid-write', async () => {
    const { error } = await hampered((_, bytes) => ({ limit: `ulimit -f ${Math.floor(bytes.length / 1024)};` }))
    expect(error).toMatch(/the disk is full.*Nothing has changed/)
  })

  test('when the folder is read-only', async () => {
    const { error, files } = await hampered((gm) => {
      chmodSync(gm.folder, 0o755)
      chmodSync(dirname(gm.path), 0o555)
      return { user: 'nobody' }
    })
    expect(error).toMatch(/read-only/)
    expect(files).toEqual(['Ashfall.spellwarden'])
  })
})
