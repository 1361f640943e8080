import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { rules } from '../electron/rules'
import { replaceFile } from '../electron/store/disk'
import { decode, encode } from '../electron/store/format'
import { Log } from '../electron/store/log'
import type { Entry } from '../shared/log'
import { ROOT } from './project'
import { seeded, Simulation } from './simulation'

const LONGEST_WAIT_MS = 150

/** Kills a process that is saving, at a random moment, and checks the file against what it had shown. Each takes over from the last. */
export async function killTrials(kills: number, entries: number) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwarden-'))
  const path = join(folder, 'Victim.spellwarden')
  await replaceFile(path, encode(new Simulation(1).campaign(entries)))
  const random = seeded(kills)
  const tally = { kills, commandsShown: 0, leftUnfinished: 0, unreadable: 0, lost: 0 }
  for (let kill = 0; kill < kills; kill++) {
    const words = ['--import', 'tsx', 'scripts/kill-victim.ts', path, String(kill)]
    const victim = spawn(process.execPath, words, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] })
    const closed = once(victim, 'close')
    let printed = ''
    victim.stdout.on('data', (text) => (printed += text))
    await Promise.race([once(victim.stdout, 'data'), closed])
    await setTimeout(random() * LONGEST_WAIT_MS)
    if (!victim.kill('SIGKILL')) throw new Error('The process stopped by itself.')
    await closed

    const shown = printed.trim().split('\n')
    const [length, checksum] = JSON.parse(shown.at(-1) ?? '') as [number, number]
    const found = decode(readFileSync(path), rules.games)
    tally.commandsShown += shown.length
    if (readdirSync(folder, { recursive: true }).filter((name) => name !== 'spares').length > 1) tally.leftUnfinished++
    if (!found.ok) tally.unreadable++
    else {
      const { log } = found.value
      // The file may hold one command more than was shown, and never one fewer.
      const asShown = log.length === length + 1 ? Log.of(Array.from({ length }, (_, n) => log.at(n) as Entry)) : log
      if (asShown.length !== length || asShown.checksum !== checksum) tally.lost++
    }
  }
  rmSync(folder, { recursive: true })
  return tally
}
