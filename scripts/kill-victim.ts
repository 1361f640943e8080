import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { rules } from '../electron/rules'
import { trusted } from '../electron/rules/notation/formula'
import { withChange } from '../electron/store/campaign'
import { CampaignFile } from '../electron/store/campaign-file'
import { fingerprint } from '../electron/store/disk'
import { Simulation } from './simulation'

// Plays and saves until it is killed. Each line that it prints stands for a screen that the GM saw.
const [path = '', seed] = process.argv.slice(2)
const file = trusted(await CampaignFile.open(path, rules, join(path, '..', 'backups')))
const table = new Simulation(Number(seed))
for (;;) {
  const { state, log } = file.saved
  const saved = await file.save(withChange(file.saved, table.next(state, log.length)))
  if (!saved.ok) throw new Error(saved.error)
  const shown = fingerprint(JSON.stringify(file.saved.log.at(log.length)))
  writeSync(1, `${JSON.stringify([log.length + 1, shown])}\n`)
}
