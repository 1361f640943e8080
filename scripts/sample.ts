import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { rules } from '../electron/rules'
import { replaceFile } from '../electron/store/disk'
import { encode, firstSnapshot } from '../electron/store/format'
import { Simulation } from './simulation'

const MOST_ENTRIES = 500_000

const [name, count = '10000', seed = '1'] = process.argv.slice(2)
const entries = Number(count)

function stop(message: string): never {
  console.error(`${message}\nUsage: npm run sample -- PATH N [SEED]`)
  process.exit(1)
}

if (!name) stop('Name the file to write.')
if (!Number.isInteger(entries) || entries < 0 || entries > MOST_ENTRIES)
  stop(`N must be a whole number up to ${MOST_ENTRIES}, not “${count}”.`)
const path = resolve(process.env.INIT_CWD ?? '.', name)
if (existsSync(path)) stop(`${path} already exists, and a sample never replaces a file.`)
await replaceFile(path, encode(firstSnapshot(new Simulation(Number(seed)).campaign(entries)), rules.games))
console.log(`Wrote ${entries} entries to ${path}`)
