import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { rules } from '../electron/rules'
import { trusted } from '../electron/rules/notation/formula'
import { withChange } from '../electron/store/campaign'
import { CampaignFile } from '../electron/store/campaign-file'
import { Simulation } from './simulation'

// Plays and saves until it is killed. Each line that it prints stands for a screen that the GM saw.
const [path = '', seed] = process.argv.slice(2)
const file = trusted(await CampaignFile.open(path, rules, { spares: join(path, '..', 'spares') }))
const table = new Simulation(Number(seed))
for (;;) {
  const { state, log } = file.saved
  const saved = await file.save(withChange(file.saved, table.next(state, log.length)))
  if (!saved.ok) throw new Error(saved.error)
  writeSync(1, `${JSON.stringify([file.saved.log.length, file.saved.log.checksum])}\n`)
  // Some saves find the next file begun for them, some find it half begun, and some do not wait.
  if (Math.random() < 0.5) await setTimeout(38 + Math.random() * 20)
}
