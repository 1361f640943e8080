import { join } from 'node:path'
import { prepareWindows, ROOT } from './project'
import { handOver, ROOT_FLAGS } from './system'

await prepareWindows()
const electronVite = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js')
await handOver(process.execPath, [electronVite, 'dev', '--watch', '--', ...ROOT_FLAGS, ...process.argv.slice(2)])
