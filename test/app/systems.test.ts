import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { renameCampaign } from '../../electron/app/campaigns'
import { menuTemplate } from '../../electron/app/menu-template'
import { wordDiskError } from '../../electron/store/disk-errors'
import { lock } from '../../electron/store/lock'
import { patiently } from '../../electron/store/patience'
import { wordFailedInstall, wordMissingSandbox } from '../../scripts/diagnosis'
import { chordOf, wordChord } from '../../shared/chords'
import { fileNameProblem, placesWindows, systemFor } from '../../shared/systems'
import { Console, scratchFolder } from '../support/files'

const [LINUX, WINDOWS, MAC] = ['linux', 'win32', 'darwin'].map(systemFor)
const errorWith = (code) => Object.assign(new Error(code), { code })

function failing(times, code) {
  const attempt = vi.fn(() => {
    if (attempt.mock.calls.length <= times) throw errorWith(code)
    return 'done'
  })
  return attempt
}

test('a page and Node name the same systems', () => {
  expect(['Linux x86_64', 'Win32', 'MacIntel'].map(systemFor)).toEqual([LINUX, WINDOWS, MAC])
})

test('on Windows a file that is denied may only be held, and is waited for', async () => {
  expect(await patiently(failing(2, 'EPERM'), WINDOWS)).toBe('done')
  expect(wordDiskError(errorWith('EPERM'), WINDOWS)).toMatch(/^another program.*has the file open, or .*read-only/)
  const brief = { held: { ...WINDOWS.held, waitMs: 100 } }
  await expect(patiently(failing(Infinity, 'EPERM'), brief)).rejects.toThrow('EPERM')
})

test.each([LINUX, MAC])('elsewhere it is read-only, and only a busy one is waited for', async (system) => {
  await expect(patiently(failing(1, 'EPERM'), system)).rejects.toThrow('EPERM')
  expect(await patiently(failing(1, 'EBUSY'), system)).toBe('done')
  expect(wordDiskError(errorWith('EPERM'), system)).toMatch(/^the folder or file is read-only/)
})

test.runIf(process.platform !== 'win32')(
  'on macOS a lock is respected, and one whose owner was killed is not',
  async () => {
    const path = join(scratchFolder(), 'Ashfall.spellwarden')
    const holding = `
    const { lock } = await import('./electron/store/lock.ts')
    await lock(process.argv[1], { pipes: 'file', ignoresCase: true })
    console.log('held')
    process.stdin.resume()`
    const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', holding, path])
    await once(owner.stdout, 'data')
    expect(await lock(path, MAC)).toBeUndefined()
    expect(await lock(path.toUpperCase(), MAC)).toBeUndefined()
    owner.kill('SIGKILL')
    await once(owner, 'exit')
    const unlock = await lock(path, MAC)
    expect(unlock).toBeTypeOf('function')
    await unlock()
  },
)

test.each(['CON', 'nul', 'Com1', 'aux.old', 'LPT9 '])(
  '“%s” is a device on Windows, and no campaign’s name',
  async (name) => {
    const gm = await Console.playing()
    expect((await renameCampaign(gm.workspace, name)).error).toMatch(/keeps for a device/)
  },
)

test.each(['Conan', 'Null Island', 'The Con', 'Com10'])('“%s” is a good name', (name) => {
  expect(fileNameProblem(name)).toBeUndefined()
})

test('a Mac’s shortcuts are held with ⌘ and never with Control, and are labelled so', () => {
  const z = { key: 'z', code: 'KeyZ' }
  const chords = (system) => [chordOf({ ...z, metaKey: true }, system), chordOf({ ...z, ctrlKey: true }, system)]
  expect(chords(MAC)).toEqual(['CmdOrCtrl+Z', 'Other+Z'])
  expect(chords(WINDOWS)).toEqual(['Other+Z', 'CmdOrCtrl+Z'])
  expect(chordOf({ key: 'π', code: 'KeyP', altKey: true }, MAC)).toBe('Alt+P')
  expect([MAC, WINDOWS].map((system) => wordChord('CmdOrCtrl+Shift+Z', system))).toEqual(['⌘+⇧+Z', 'Ctrl+Shift+Z'])
})

function menuOn(system, isSystemDialogOpen) {
  const done = []
  const record = (what) => done.push(what)
  const actions = {
    show: record,
    doCampaign: record,
    editSystemText: record,
    isSystemDialogOpen: () => isSystemDialogOpen,
  }
  const items = menuTemplate(system, actions).flatMap(({ submenu = [] }) => submenu)
  for (const label of ['Undo', 'Open…', 'About Spellwarden']) items.find((item) => item.label === label).click()
  return { done, roles: items.map(({ role }) => role) }
}

test.each([LINUX, WINDOWS, MAC])('every system’s menu has About and Quit, and acts on the game', (system) => {
  const { done, roles } = menuOn(system, false)
  expect(done).toEqual([{ show: 'undo' }, 'open', { show: 'about' }])
  expect(roles.filter((role) => role === 'quit')).toHaveLength(1)
})

test('⌘Z in a save sheet undoes its typing, and nothing there reaches the game', () => {
  expect(menuOn(MAC, true).done).toEqual(['undo'])
  expect(menuOn(WINDOWS, true).done).toEqual([])
})

test('Wayland places no windows', () => {
  expect(['wayland', 'x11', undefined].map((type) => placesWindows({ XDG_SESSION_TYPE: type }))).toEqual([
    false,
    true,
    true,
  ])
})

test.each([
  ['TypeError: fetch failed', /Go online/],
  ["Error: Cannot find native binding.\n  code: 'ERR_DLOPEN_FAILED'", /Visual C\+\+ Redistributable/],
  ['Error: An Application Control policy has blocked this file.', /Smart App Control has blocked/],
  ['Error: ENOSPC: no space left on device', /disk is full/],
])('a failed install gives its own cause and remedy: %s', (printed, remedy) => {
  const message = wordFailedInstall(`${printed}\n    at somewhere (install.js:5:1)`)
  expect(message).toMatch(remedy)
  expect(message).toContain(printed.split('\n')[0])
  expect(message).not.toContain('install.js')
})

test('an unknown cause is quoted, and not blamed on the network', () => {
  expect(wordFailedInstall('Error: gremlins')).toMatch(/gremlins\nIf you have a copy/)
})

test('a missing sandbox helper gives the two commands that mend it', () => {
  const printed = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.'
  expect(wordMissingSandbox(printed, '/app/chrome-sandbox')).toContain('sudo chmod 4755 "/app/chrome-sandbox"')
  expect(wordMissingSandbox('v45.0.0', '/app/chrome-sandbox')).toBeUndefined()
})
