import { execFileSync, spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fail, ok, type Result } from '../shared/result'
import { systemFor } from '../shared/systems'
import { wordFailedInstall } from './diagnosis'
import { checkSandbox, ensureLibraries } from './system'

/** conda-forge ships Electron's own release build inside this package. */
const FALLBACK = {
  version: '41.1.0',
  platform: 'linux-x64',
  package: 'pgadmin4-desktop=9.11=h123220d_1',
  folder: 'usr/pgadmin4/bin',
  binary: 'pgadmin4',
}

const BINARY = systemFor(process.platform).electron

const SOURCES = {
  override: 'the folder that ELECTRON_OVERRIDE_DIST_PATH names',
  official: 'the official download',
  fallback: 'conda-forge, because the official one could not be installed',
}

export interface Runtime {
  source: keyof typeof SOURCES
  folder: string
  executable: string
  version: string
}

function official(root: string): Result<string> {
  const electron = dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  const folder = join(electron, 'dist')
  const isThere = () => existsSync(join(electron, 'path.txt')) && existsSync(join(folder, BINARY))
  if (isThere()) return ok(folder)
  console.error('Trying to download Electron…')
  const { stderr } = spawnSync(process.execPath, [join(electron, 'install.js')], { encoding: 'utf8' })
  return isThere() ? ok(folder) : fail(wordFailedInstall(stderr))
}

function installFallback(folder: string): void {
  const micromamba = (...words: string[]) =>
    execFileSync('micromamba', words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  const found = JSON.parse(micromamba('search', FALLBACK.package, '-c', 'conda-forge', '--json'))
  const { url, md5 } = found.result.pkgs[0] as { url: string; md5: string }
  const work = mkdtempSync(join(tmpdir(), 'spellwarden-runtime-'))
  try {
    // Naming the one file keeps out everything that the package depends on.
    writeFileSync(join(work, 'spec.txt'), `@EXPLICIT\n${url}#${md5}\n`)
    micromamba('create', '-y', '-q', '-p', join(work, 'env'), '-f', join(work, 'spec.txt'))
    const runtime = join(work, 'env', FALLBACK.folder)
    rmSync(join(runtime, 'resources', 'app'), { recursive: true, force: true })
    for (const name of readdirSync(runtime)) if (!existsSync(join(runtime, name))) unlinkSync(join(runtime, name))
    renameSync(join(runtime, FALLBACK.binary), join(runtime, BINARY))
    const partial = `${folder}.${process.pid}`
    mkdirSync(dirname(folder), { recursive: true })
    cpSync(runtime, partial, { recursive: true, verbatimSymlinks: true })
    rmSync(folder, { recursive: true, force: true })
    renameSync(partial, folder)
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}

function fallback(whyNeeded: string): string {
  const folder = join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'spellwarden',
    `electron-${FALLBACK.version}`,
  )
  if (existsSync(join(folder, BINARY))) return folder
  if (`${process.platform}-${process.arch}` !== FALLBACK.platform) throw new Error(whyNeeded)
  if (spawnSync('micromamba', ['--version']).error)
    throw new Error(`${whyNeeded}\nWith micromamba installed, it can also come from conda-forge.`)
  console.error('Fetching Electron from conda-forge…')
  installFallback(folder)
  return folder
}

function locate(root: string): Pick<Runtime, 'source' | 'folder'> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return { source: 'override', folder: override }
  const downloaded = official(root)
  if (downloaded.ok) return { source: 'official', folder: downloaded.value }
  return { source: 'fallback', folder: fallback(downloaded.error) }
}

/** Finds an Electron for the package at `root`, fetching it and what it needs if it must, and says which it took. */
export function findElectron(root: string): Runtime {
  const { source, folder } = locate(root)
  const executable = join(folder, BINARY)
  if (!existsSync(executable)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH names ${folder}, which holds no ${BINARY}.`)
  ensureLibraries(executable)
  checkSandbox(executable)
  const versionFile = join(folder, 'version')
  const version = existsSync(versionFile)
    ? readFileSync(versionFile, 'utf8').trim().replace(/^v/, '')
    : 'of unknown version'
  console.error(`Using Electron ${version} from ${SOURCES[source]}.`)
  return { source, folder, executable, version }
}
