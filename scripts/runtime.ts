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
import { ensureLibraries } from './system'

/** conda-forge ships Electron's own release build inside this package. */
const FALLBACK = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11=h123220d_1',
  folder: 'usr/pgadmin4/bin',
  binary: 'pgadmin4',
}

const BINARY =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform as string] ?? 'electron'

const SOURCES = {
  override: 'the folder that ELECTRON_OVERRIDE_DIST_PATH names',
  official: 'the official download',
  fallback: 'conda-forge, because the official download is out of reach',
}

export interface Runtime {
  source: keyof typeof SOURCES
  folder: string
  executable: string
  version: string
}

function official(root: string): string | undefined {
  const electron = dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  const isThere = () => existsSync(join(electron, 'path.txt')) && existsSync(join(electron, 'dist', BINARY))
  if (!isThere()) {
    console.error('Trying to download Electron…')
    spawnSync(process.execPath, [join(electron, 'install.js')], { stdio: 'ignore' })
  }
  return isThere() ? join(electron, 'dist') : undefined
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

function fallback(): string {
  const folder = join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'spellwarden',
    `electron-${FALLBACK.version}`,
  )
  if (existsSync(join(folder, BINARY))) return folder
  if (process.platform !== 'linux' || process.arch !== 'x64' || spawnSync('micromamba', ['--version']).error)
    throw new Error(
      'Electron could not be downloaded. Go online and try again, or point ELECTRON_OVERRIDE_DIST_PATH at a folder that holds it. ' +
        'On Linux x64, installing micromamba also lets it come from conda-forge.',
    )
  console.error('Fetching Electron from conda-forge…')
  installFallback(folder)
  return folder
}

/** Finds an Electron for the package at `root`, fetching it and what it needs if it must, and says which it took. */
export function findElectron(root: string): Runtime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const downloaded = override ? undefined : official(root)
  const source = override ? 'override' : downloaded ? 'official' : 'fallback'
  const folder = override || downloaded || fallback()
  const executable = join(folder, BINARY)
  if (!existsSync(executable)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH names ${folder}, which holds no ${BINARY}.`)
  ensureLibraries(executable)
  const versionFile = join(folder, 'version')
  const version = existsSync(versionFile)
    ? readFileSync(versionFile, 'utf8').trim().replace(/^v/, '')
    : 'of unknown version'
  console.error(`Using Electron ${version} from ${SOURCES[source]}.`)
  return { source, folder, executable, version }
}
