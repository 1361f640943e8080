import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { dirname, join } from 'node:path'
import { systemFor } from '../shared/systems'
import { wordMissingSandbox } from './diagnosis'

const LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
  'libnotify4',
  'fonts-dejavu-core',
]

const { mayBeBare } = systemFor(process.platform)
const isRoot = process.getuid?.() === 0

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export const ROOT_FLAGS = isRoot ? ['--no-sandbox'] : []

function pathOfProgram(name: string): string | undefined {
  return spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout?.trim() || undefined
}

function install(packages: string[], why: string): void {
  if (!isRoot || !pathOfProgram('apt-get'))
    throw new Error(
      `${why}. Install these packages, or your system’s equivalents: sudo apt-get install ${packages.join(' ')}`,
    )
  console.error(`${why}. Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  for (const words of [['update'], ['install', '-y', ...packages]])
    execFileSync('apt-get', ['-qq', ...words], { env, stdio: ['ignore', 'ignore', 'inherit'] })
}

/** The path of a Linux program, after installing its Debian package if it is missing. */
export function ensureProgram(name: string, debianPackage: string): string {
  if (!pathOfProgram(name)) install([debianPackage], `${name} is missing`)
  return pathOfProgram(name) ?? name
}

export function ensureLibraries(executable: string): void {
  if (!mayBeBare) return
  const missing = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g)
  if (missing) install(LIBRARIES, `Electron needs ${missing.join(', ')}`)
}

/** Where user namespaces are denied, asks Electron itself whether it has another way. */
export function checkSandbox(executable: string): void {
  if (!mayBeBare || isRoot || spawnSync('unshare', ['-Ur', 'true']).status === 0) return
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const { stderr } = spawnSync(executable, ['--version'], { encoding: 'utf8', env, timeout: 5_000 })
  const remedy = wordMissingSandbox(stderr ?? '', join(dirname(executable), 'chrome-sandbox'))
  if (remedy) throw new Error(remedy)
}

/** Where there is no display, starts a virtual one that lasts as long as this process. */
export async function ensureDisplay(): Promise<void> {
  if (!mayBeBare || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return
  const words = ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset']
  const xvfb = spawn(ensureProgram('Xvfb', 'xvfb'), words, { stdio: ['ignore', 'pipe', 'ignore'] })
  const [number] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb, 'close').then(() => [])])
  if (!number) throw new Error('There is no display, and Xvfb would not start.')
  process.env.DISPLAY = `:${String(number).trim()}`
  process.on('exit', () => xvfb.kill())
  xvfb.unref()
  ;(xvfb.stdout as Socket).unref()
  console.error(`There is no display, so windows open on a virtual one (${process.env.DISPLAY}).`)
}

/** Runs a program in this one's place: it gets the terminal and the signals, and gives the exit code. */
export async function handOver(program: string, words: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const child = spawn(program, words, {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...env },
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [code] = await once(child, 'exit')
  process.exitCode = code ?? 1
}
