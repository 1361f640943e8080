import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { rules } from '../../electron/rules'
import { replaceFile } from '../../electron/store/disk'
import { encode, firstSnapshot } from '../../electron/store/format'
import { Driver } from '../../scripts/driver'
import { prepareWindows, ROOT } from '../../scripts/project'
import { Simulation } from '../../scripts/simulation'
import { buildFloor, keyToChange, launch, median } from './probes'
import { CASTER, castLine, enter, otherTasks, stockWrite, wholeBoard } from './tasks'

const LAUNCHES = 21
const CASTS = 41
const ONE_GAME = { game: 'mystara', casters: 2, others: 3 }
const CAMPAIGNS = {
  'Five, 10,000': [10_000, ONE_GAME],
  'Five, 100,000': [100_000, ONE_GAME],
  'Six games, 10,000': [10_000, { casters: 6 }],
  'Six games, 100,000': [100_000, { casters: 6 }],
  'Thirty, 1,000': [1000, { casters: 30 }],
}

const seed = Number(process.env.SEED ?? Date.now() % 100_000)
const parts = process.argv.slice(2)
const wanted = (part) => parts.length === 0 || parts.includes(part)

await prepareWindows()
const scratch = mkdtempSync(join(tmpdir(), 'spellwarden-bench-'))
const folderFor = (name) => mkdirSync(join(scratch, name.replace(/\W/g, '')), { recursive: true })
const floor = { name: 'Floor', root: buildFloor(folderFor('app')), folder: folderFor('floor') }
const ours = []
for (const [name, [entries, party]] of Object.entries(CAMPAIGNS)) {
  const folder = folderFor(name)
  const campaign = join(folder, 'Bench.spellwarden')
  await replaceFile(campaign, encode(firstSnapshot(new Simulation(seed, party).campaign(entries)), rules.games))
  ours.push({ name, root: ROOT, folder, campaign })
}
const everyApp = [floor, ...ours]

const table = {}
const put = (row, app, value) => ((table[row] ??= {})[app.name] = Number(value.toPrecision(3)))

/** Takes turns among the apps, so that whatever else the machine does falls on all alike. */
async function interleaved(rounds, rows, measure) {
  const samples = everyApp.map(() => [])
  for (let round = -1; round < rounds; round++)
    for (const [index, app] of everyApp.entries()) {
      const sample = await measure(app, round + 1)
      if (round >= 0) samples[index].push(sample)
    }
  for (const [key, [row, unit]] of Object.entries(rows)) {
    const medians = samples.map((each) => median(each.map((sample) => sample[key])))
    everyApp.forEach((app, index) => put(`${row} (${unit})`, app, medians[index]))
    ours.forEach((app, index) => put(`${row}, × floor`, app, medians[index + 1] / medians[0]))
  }
}

for (const app of ours) put('File (MB)', app, statSync(app.campaign).size / 1e6)

if (wanted('launch'))
  await interleaved(LAUNCHES, { launch: ['Launch to a painted board', 'ms'], memory: ['Memory, PSS', 'MB'] }, launch)

if (wanted('cast') || wanted('rest')) {
  for (const app of everyApp) app.driver = await Driver.launch(app)
  for (const { driver } of ours) await driver.type('dice auto', ...CASTER)
}

if (wanted('cast')) {
  const rows = { changed: ['Enter to the changed board', 'ms'], drawn: ['Enter to the frame that shows it', 'ms'] }
  await interleaved(CASTS, rows, async ({ driver, campaign }, round) => {
    await driver.page.bringToFront()
    if (!campaign) return keyToChange(driver.page, 'Enter', 'button')
    if (round % 15 === 14) await driver.type('set Quill willpower 20')
    return enter(driver, castLine(round))
  })
  for (const app of ours) {
    const stock = await stockWrite(app.campaign, app.folder)
    put('Stock lowdb’s write of that campaign (ms)', app, stock)
    put('Enter to the changed board, × that write', app, table['Enter to the changed board (ms)'][app.name] / stock)
    put('The whole board, with its odds (ms)', app, await wholeBoard(app.campaign))
  }
}

await floor.driver?.app.close()
for (const app of ours) {
  await app.driver?.page.bringToFront()
  if (wanted('rest'))
    for (const [row, value] of Object.entries(await otherTasks(app.driver, app.folder))) put(row, app, value)
  await app.driver?.app.close()
}

console.log(`Medians, with seed ${seed}, on ${cpus().length} × ${cpus()[0].model}`)
console.table(table)
rmSync(scratch, { recursive: true, force: true })
