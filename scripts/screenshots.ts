import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { prepareWindows, ROOT } from './project'
import { tour } from './tour'

const IN_THE_MANUAL = ['board', 'question', 'spell', 'players', 'log', 'export-page', 'table', 'game', 'import']

// With a folder, it takes every screen in both themes. Without, it retakes the manual's.
const [everything] = process.argv.slice(2)
await prepareWindows()
for (const theme of everything ? (['dark', 'light'] as const) : (['dark'] as const)) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwarden-'))
  await tour(folder, theme, async (name, page) => {
    const path = everything
      ? resolve(everything, `${name}-${theme}.png`)
      : join(ROOT, 'docs', 'screenshots', `${name}.png`)
    if (!everything && !IN_THE_MANUAL.includes(name)) return
    await page.mouse.move(0, 0)
    await page.screenshot({ path, animations: 'disabled' })
  })
  rmSync(folder, { recursive: true, force: true })
}
