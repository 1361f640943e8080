import { killTrials } from './kill-trials'

const tally = await killTrials(Number(process.argv[2] ?? 1000), 10_000)
console.table(tally)
process.exitCode = tally.lost + tally.unreadable > 0 ? 1 : 0
