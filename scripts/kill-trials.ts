import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { rules } from '../electron/rules'
import { fingerprint, replaceFile } from '../electron/store/disk'
import { decode, encode, firstSnapshot } from '../electron/store/format'
import { ROOT } from './project'
import { seeded, Simulation } from './simulation'

const LONGEST_WAIT_MS = 150

/** Kills a process that is saving, at a random moment, and checks the file against what it had shown. Each takes over from the last. */
export async function killTrials(kills: number, entries: number) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwarden-'))
  const path = join(folder, 'Victim.spellwarden')
  await replaceFile(path, encode(firstSnapshot(new Simulation(1).campaign(entries)), rules.games))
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
    const [length, lastShown] = JSON.parse(shown.at(-1) ?? '') as [number, string]
    const found = decode(readFileSync(path), rules.games)
    tally.commandsShown += shown.length
    if (readdirSync(folder).length > 1) tally.leftUnfinished++
    if (!found.ok) tally.unreadable++
    else {
      const { log } = found.value.campaign
      // The file may hold one command more than was shown, and never one fewer.
      const holdsShown =
        log.length <= length + 1 && fingerprint(JSON.stringify(log.at(length - 1) ?? null)) === lastShown
      // Reading every entry brings any damaged block to light.
      const isWhole = [...log.newestFirst()].length > 0 && !log.blocks.some((block) => block.damaged)
      if (!holdsShown) tally.lost++
      if (!isWhole) tally.unreadable++
    }
  }
  rmSync(folder, { recursive: true })
  return tally
}
