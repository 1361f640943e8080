import {
  chmodSync,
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
import { expect, test } from 'vitest'
import { copyOfCurrent, createAt, renameCampaign } from '../../electron/app/campaigns'
import { reload } from '../../electron/app/recovery'
import { rules } from '../../electron/rules'
import { decode, encode, firstSnapshot } from '../../electron/store/format'
import { fingerprint } from '../../electron/store/disk'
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
  expect(Object.keys(onDisk(gm))).toEqual([
    'version',
    'id',
    'revision',
    'conversation',
    'state',
    'history',
    'blocks',
    'log',
  ])
  expect(readdirSync(dirname(gm.path))).toEqual(['Ashfall.spellwarden'])
})

test.runIf(process.platform !== 'win32')('a save keeps the file’s permissions', async () => {
  const gm = await Console.playing(TOM)
  chmodSync(gm.path, 0o664)
  await gm.type('hurt Tom 1')
  expect(lstatSync(gm.path).mode).toBe(0o100664)
})

test('10,000 entries take at most 1.2 MB, even just before a block is sealed', () => {
  const campaign = new Simulation(1).campaign(10_049)
  expect(encode(firstSnapshot(campaign), rules.games).length).toBeLessThan(1_200_000)
})

test('commands sent at once run one at a time, in order', async () => {
  const gm = await Console.playing()
  await Promise.all(Array.from({ length: 20 }, (_, n) => gm.try(`note ${n}`)))
  expect(onDisk(gm).log.map(({ title }) => Number(title))).toEqual([...Array(20).keys()])
})

test('a long campaign played by the real rules reopens exactly', () => {
  for (const seed of [1, 2, 3]) {
    const campaign = new Simulation(seed).campaign(400)
    const value = decode(encode(firstSnapshot(campaign), rules.games), rules.games).value.campaign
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
  const reply = await gm.workspace.current.perform((play) => void (play.state.characters.c1.values.willpower = NaN))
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
  const leftovers = ['Ashfall', 'Other'].map(
    (name) => `.spellwarden-${fingerprint(`${name}.spellwarden`)}-0a1b2c3d.tmp`,
  )
  for (const name of leftovers) writeFileSync(join(dirname(gm.path), name), 'x')
  await gm.reopen()
  expect(readdirSync(dirname(gm.path))).toEqual([leftovers[1], 'Ashfall.spellwarden'])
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
  expect(gm.meter('Tom', 'Wounds')).toBe(0)
  expect(await gm.occasions()).toContain('before-reload')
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
  await createAt(gm.workspace, join(gm.folder, 'Rescued.spellwarden'), copyOfCurrent(gm.workspace))
  await gm.type('hurt Tom 1')
  expect([gm.board.name, gm.meter('Tom', 'Wounds')]).toEqual(['Rescued', 2])
})

test('a deleted file can be saved again under its own name', async () => {
  const gm = await Console.playing(TOM)
  rmSync(gm.path)
  await gm.try('hurt Tom 1')
  await createAt(gm.workspace, gm.path, copyOfCurrent(gm.workspace))
  expect([onDisk(gm).log.length, gm.board.trouble]).toEqual([2, null])
})
