#!/usr/bin/env node
import { join, resolve } from 'node:path'
import { description, version } from '../package.json'
import { messageOf } from '../shared/result'
import { findElectron } from './runtime'
import { ensureDisplay, handOver, ROOT_FLAGS } from './system'

const USAGE = `Usage: spellwarden [PATH]

${description}.

  PATH           a campaign file to open; it is created if there is none
  -h, --help     show this help
  -v, --version  show the version

Without a path it opens the last campaign. Switches of the form --name=value go to Electron.`

async function main(words: string[]): Promise<void> {
  if (words.includes('--help') || words.includes('-h')) return console.log(USAGE)
  if (words.includes('--version') || words.includes('-v')) return console.log(version)
  const switches = words.filter((word) => word.startsWith('-'))
  const paths = words.filter((word) => !word.startsWith('-'))
  const unknown = switches.find((word) => !/^--[\w-]+=|^--(no-sandbox|disable-gpu)$/.test(word))
  if (unknown || paths.length > 1)
    throw new Error(`${unknown ? `There is no option ${unknown}.` : 'Give one campaign at a time.'}\n\n${USAGE}`)

  const root = join(__dirname, '..', '..')
  const { executable } = findElectron(root)
  await ensureDisplay()
  // `npm start` runs in the package's folder, wherever it was typed.
  const from = (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || '.'
  await handOver(executable, [root, ...ROOT_FLAGS, ...switches, ...paths.map((path) => resolve(from, path))])
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
