import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { createAt, renameCampaign } from '../../electron/app/campaigns'
import { reload } from '../../electron/app/recovery'
import { rules } from '../../electron/rules'
import { decode, encode } from '../../electron/store/format'
import { fingerprint } from '../../electron/store/lock'
import { killTrials } from '../../scripts/kill-trials'
import { Simulation } from '../../scripts/simulation'
import { Console, entriesOf } from '../support/files'
import { TOM } from '../support/scenario'

const onDisk = (gm) => JSON.parse(readFileSync(gm.path, 'utf8'))

test('whatever is shown is already on disk, as one JSON file that holds the whole campaign', async () => {
  const gm = await Console.playing(TOM)
  const seen = []
  gm.workspace.onChange(() => seen.push([gm.board.result.title, onDisk(gm).log.at(-1).title]))
  await gm.type('tom web 2 5 7 9 10')
  expect(seen).toEqual([['Tom casts Web', 'Tom casts Web']])
  expect(Object.keys(onDisk(gm))).toEqual(['version', 'log', 'state', 'history', 'checksum'])
  expect(readdirSync(dirname(gm.path))).toEqual(['Ashfall.spellwarden'])
})

test('a save begun ahead of time gives the same file as any other, whatever has changed since', async () => {
  const gm = new Console()
  await gm.workspace.open(gm.path, new Simulation(5).campaign(768))
  chmodSync(gm.path, 0o640)
  const old = gm.campaign.log.at(3)
  const spare = join(gm.folder, 'profile', 'spares', fingerprint(gm.path))
  const edit = () => gm.workspace.current.editEntry('edit', old, { ...old, secret: true })
  for (const step of [() => gm.type('note one'), () => gm.type('undo'), () => gm.type('undo'), edit]) {
    const begun = process.platform === 'win32' || (await vi.waitFor(() => lstatSync(spare), 5000))
    await step()
    expect(readFileSync(gm.path).equals(Buffer.concat(encode(gm.campaign)))).toBe(true)
    if (begun !== true) expect(lstatSync(gm.path)).toMatchObject({ ino: begun.ino, mode: 0o100640 })
  }
  await gm.close()
  expect(existsSync(spare)).toBe(false)
})

test('commands sent at once run one at a time, in order', async () => {
  const gm = await Console.playing()
  await Promise.all(Array.from({ length: 20 }, (_, n) => gm.try(`note ${n}`)))
  expect(onDisk(gm).log.map(({ title }) => Number(title))).toEqual([...Array(20).keys()])
})

test('a long campaign played by the real rules reopens exactly', () => {
  for (const seed of [1, 2, 3]) {
    const campaign = new Simulation(seed).campaign(400)
    // Indented, it no longer matches its checksum, and so is checked in full.
    const saved = Buffer.concat(encode(campaign))
    const { value } = decode(seed > 1 ? Buffer.from(JSON.stringify(JSON.parse(saved), null, 1)) : saved, rules.games)
    expect([value.state, value.history, entriesOf(value)]).toEqual([
      campaign.state,
      campaign.history,
      entriesOf(campaign),
    ])
  }
})

test('a state that would not read back is refused before it is written', async () => {
  const gm = await Console.playing(TOM)
  const before = readFileSync(gm.path)
  const reply = await gm.workspace.current.start((play) => void (play.state.characters.c1.values.willpower = NaN))
  expect(reply.error).toMatch(/invalid.*willpower/)
  expect([readFileSync(gm.path), gm.meter('Tom', 'Willpower')]).toEqual([before, 5])
})

test('kills at random moments lose nothing that was shown', async () => {
  const tally = await killTrials(6, 500)
  expect(tally).toMatchObject({ kills: 6, lost: 0, unreadable: 0 })
  expect(tally.commandsShown).toBeGreaterThan(6)
})

test('a second process is refused while the first holds the campaign, by any path to it', async () => {
  const first = await Console.playing(TOM)
  const second = new Console(first.folder, 'other')
  symlinkSync(dirname(first.path), join(first.folder, 'link'), 'junction')
  second.path = join(first.folder, 'link', 'Ashfall.spellwarden')
  expect((await second.open()).error).toMatch(/open in another Spellwarden/)
  await first.close()
  await second.open()
  await second.type('hurt Tom 1')
  expect(lstatSync(join(first.folder, 'link')).isSymbolicLink()).toBe(true)
  expect(onDisk(first).log).toHaveLength(3)
})

test('the holder clears leftover temporary files, and only those', async () => {
  const gm = await Console.playing()
  for (const name of ['.tmp-1234567890abcdef', '.tmp-notes']) writeFileSync(gm.path + name, 'x')
  await gm.reopen()
  expect(readdirSync(dirname(gm.path))).toEqual(['Ashfall.spellwarden', 'Ashfall.spellwarden.tmp-notes'])
})

test('a file replaced by a sync client is not overwritten: Reload takes theirs and keeps ours as a backup', async () => {
  const gm = await Console.playing(TOM)
  const theirs = readFileSync(gm.path)
  await gm.type('hurt Tom 2')
  writeFileSync(`${gm.path}.sync`, theirs)
  renameSync(`${gm.path}.sync`, gm.path)
  expect((await gm.try('hurt Tom 1')).error).toMatch(/changed by another program/)
  expect(gm.board.trouble.remedies).toEqual(['reload', 'moveToCopy'])
  expect([readFileSync(gm.path), gm.meter('Tom', 'Wounds')]).toEqual([theirs, 2])
  expect((await renameCampaign(gm.workspace, 'Other')).error).toMatch(/another program has changed/)
  await reload(gm.workspace)
  expect([gm.meter('Tom', 'Wounds'), gm.board.trouble]).toEqual([0, null])
  expect(
    gm.workspace
      .backupsOf(gm.path)
      .list()
      .map(({ occasion }) => occasion),
  ).toContain('before-reload')
})

test('a file that was only touched is still ours', async () => {
  const gm = await Console.playing(TOM)
  utimesSync(gm.path, 1, 1)
  await gm.type('hurt Tom 1')
  expect(onDisk(gm).log).toHaveLength(3)
})

test('when the drive vanishes nothing is written in its place, and a copy elsewhere carries the evening on', async () => {
  const gm = await Console.playing(TOM, 'hurt Tom 1')
  rmSync(dirname(gm.path), { recursive: true })
  expect((await gm.try('hurt Tom 1')).error).toMatch(/moved or deleted, or its drive is gone.*save a copy/)
  expect(readdirSync(gm.folder)).not.toContain('table')
  await createAt(gm.workspace, join(gm.folder, 'Rescued.spellwarden'), gm.campaign)
  await gm.type('hurt Tom 1')
  expect([gm.board.name, gm.meter('Tom', 'Wounds')]).toEqual(['Rescued', 2])
})

test('a deleted file can be saved again under its own name', async () => {
  const gm = await Console.playing(TOM)
  rmSync(gm.path)
  await gm.try('hurt Tom 1')
  await createAt(gm.workspace, gm.path, gm.campaign)
  expect([onDisk(gm).log.length, gm.board.trouble]).toEqual([2, null])
})
