import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { ROOT } from '../../scripts/project'
import { expect, test, TOM } from './console'
import { expectLockedDown } from './lockdown'

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' })

const [OFF, ON] = ['0', '1'].map((digit) => digit.charCodeAt(0))

const UNPACKED = {
  linux: 'spellwarden',
  win32: 'Spellwarden.exe',
  darwin: 'Spellwarden.app/Contents/MacOS/Spellwarden',
}

test.describe.configure({ timeout: 600_000 })

test('the packaged app has hardened fuses, and outside the checkout casts a spell and exports a log', async ({
  launch,
  folder,
}) => {
  run('npx tsx scripts/dist.ts --dir', ROOT)
  const built = readdirSync(join(ROOT, 'dist')).find((name) =>
    existsSync(join(ROOT, 'dist', name, UNPACKED[process.platform])),
  )
  cpSync(join(ROOT, 'dist', built), join(folder, 'app'), { recursive: true, verbatimSymlinks: true })
  const executable = join(folder, 'app', UNPACKED[process.platform])
  const {
    RunAsNode,
    EnableNodeOptionsEnvironmentVariable,
    EnableNodeCliInspectArguments,
    OnlyLoadAppFromAsar,
    GrantFileProtocolExtraPrivileges,
  } = FuseV1Options
  expect(await getCurrentFuseWire(executable)).toMatchObject({
    [RunAsNode]: OFF,
    [EnableNodeOptionsEnvironmentVariable]: OFF,
    [EnableNodeCliInspectArguments]: OFF,
    [GrantFileProtocolExtraPrivileges]: OFF,
    [OnlyLoadAppFromAsar]: ON,
  })
  const official = process.env.ELECTRON_EXEC_PATH.startsWith(join(ROOT, 'node_modules'))
  if (process.platform === 'linux') expect(existsSync(join(folder, 'app', 'NOT-FOR-RELEASE.txt'))).toBe(!official)

  const resources = process.platform === 'darwin' ? 'Spellwarden.app/Contents/Resources' : 'resources'
  expect(readFileSync(join(folder, 'app', resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('Open Font License')

  // Playwright drives an app through the inspector, so this copy alone gets that fuse back.
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    [EnableNodeCliInspectArguments]: true,
  })
  const gm = await launch({ executable })
  await gm.play(TOM, 'tom web 2 5 7 9 10')
  await gm.pick(join(folder, 'log.md'))
  await gm.play('export markdown')
  await expect(gm.page.getByText(/^Saved to/)).toBeVisible()
  expect(readFileSync(join(folder, 'log.md'), 'utf8')).toContain('Tom casts Web')
  await gm.play('about')
  await expect(gm.dialog).toContainText('Open Font License')
  await expectLockedDown(gm)
})

/** The files that a commit of this folder would hold, as a repository of their own. */
function repositoryIn(folder) {
  const repository = join(folder, 'repository')
  const ignored = ['.git', ...readFileSync(join(ROOT, '.gitignore'), 'utf8').split(/\r?\n/)]
  for (const name of readdirSync(ROOT))
    if (!ignored.includes(name)) cpSync(join(ROOT, name), join(repository, name), { recursive: true })
  run('git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm test', repository)
  return `git+${pathToFileURL(repository)}`
}

const SOURCES = {
  'npm pack': (folder) =>
    join(folder, run(`npm pack --silent --pack-destination "${folder}"`, ROOT).trim().split('\n').at(-1)),
  'a git URL': repositoryIn,
}

for (const [name, sourceIn] of Object.entries(SOURCES))
  test(`installed from ${name}, the spellwarden command runs the app`, async ({ folder }) => {
    const home = join(folder, 'home')
    mkdirSync(home)
    writeFileSync(join(home, 'package.json'), '{}')
    run(`npm install --prefer-offline --allow-git=all "${sourceIn(folder)}"`, home)
    expect(run('npx spellwarden --version', home).trim()).toBe(version)
    expect(run('npx spellwarden --help', home)).toMatch(/^Usage: spellwarden \[PATH\]/)

    const words = [
      join(home, 'node_modules/spellwarden/out/main/cli.cjs'),
      'Mine.spellwarden',
      '--remote-debugging-port=0',
      `--user-data-dir=${join(folder, 'profile')}`,
    ]
    const env =
      process.platform === 'linux'
        ? { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: dirname(process.env.ELECTRON_EXEC_PATH) }
        : process.env
    const command = spawn(process.execPath, words, { cwd: home, env })
    let printed = ''
    command.stderr.on('data', (text) => (printed += text))
    await expect.poll(() => printed, { timeout: 300_000 }).toMatch(/Using Electron [^]*ws:\/\/\S+\s/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(printed)[0])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await expect(page.getByRole('combobox', { name: 'Command' })).toBeVisible()
    expect(existsSync(join(home, 'Mine.spellwarden'))).toBe(true)
    await Promise.all([once(command, 'exit'), page.close()])
  })
