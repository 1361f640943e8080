import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const FILE = join('out', 'THIRD-PARTY-NOTICES.txt')

const CREDITS = `The rules that Spellwarden runs belong to the authors of By Blade and Spell, of the Storyteller-system adaptation of Mystara, and of Tales of Argosa.

Spellwarden runs on Electron and Chromium. Their licences are LICENSE.electron.txt and LICENSES.chromium.html, beside the program or, on macOS, in its Resources folder.

It includes the following libraries and typefaces.`

const packageOf = (path: string) =>
  /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path.replace('\0', ''))?.[0] ?? []

function noticeFor(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`)
  const bare = `Its package holds no licence text. Its author is ${author?.name ?? author ?? 'not named'}.`
  return `${name} ${version} (${license})\n\n${texts.join('\n\n') || bare}`
}

/** Writes the licence of every package that puts code or a font into any of the builds which share this plugin. */
export function notices(): Plugin {
  const folders = new Set<string>()
  return {
    name: 'third-party-notices',
    apply: 'build',
    writeBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk'
          ? file.moduleIds
          : file.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
      )
      for (const folder of sources.flatMap(packageOf)) folders.add(folder)
      const all = new Set([...folders].map(noticeFor))
      writeFileSync(FILE, `${[CREDITS, ...[...all].toSorted()].join(`\n\n${'-'.repeat(40)}\n\n`)}\n`)
    },
  }
}
