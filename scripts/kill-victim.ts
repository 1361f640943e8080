import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { Simulation } from './simulation'
import { rules } from '../electron/rules'
import { CampaignFile } from '../electron/store/campaign-file'
import { fingerprint } from '../electron/store/disk'

// Plays and saves until it is killed. Each line that it prints stands for a screen that the GM saw.
const [path = '', seed] = process.argv.slice(2)
const opened = await CampaignFile.open(path, rules, join(path, '..', 'backups'))
if (!opened.ok) throw new Error(opened.error)
const file = opened.value
const table = new Simulation(Number(seed))
for (;;) {
  const { log } = file.saved
  const saved = await file.save(table.next(file.saved))
  if (!saved.ok) throw new Error(saved.error)
  const shown = fingerprint(JSON.stringify(file.saved.log.at(log.length)))
  writeSync(1, `${JSON.stringify([log.length + 1, shown])}\n`)
}
