import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BAR_SHORTCUTS, SHORTCUTS } from '../../shared/shortcuts'
import { expect, test, TOM } from './console'

const items = (gm) =>
  gm.app.evaluate(({ Menu }) =>
    (Menu.getApplicationMenu()?.items ?? [])
      .flatMap(({ submenu }) => submenu.items)
      .map(({ label, accelerator }) => ({ label, accelerator })),
  )

/** The menu is put up after the first paint. */
const menuIsUp = (gm) => expect.poll(async () => (await items(gm)).map(({ label }) => label)).toContain('Board')

const choose = (gm, label) =>
  gm.app.evaluate(({ Menu }, wanted) => {
    const all = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    all.find((item) => item.label === wanted).click()
  }, label)

/** Presses the keys that the menu shows beside an item, as the system would: past the page and on to the menu. */
async function pressKeysOf(gm, label) {
  const keys = (await items(gm)).find((item) => item.label === label).accelerator.split('+')
  const command = process.platform === 'darwin' ? 'meta' : 'control'
  const modifiers = keys.slice(0, -1).map((key) => (key === 'CmdOrCtrl' ? command : key.toLowerCase()))
  await gm.app.evaluate(
    ({ BrowserWindow }, key) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...key })
    },
    { keyCode: keys.at(-1), modifiers },
  )
}

const heading = (gm, name) => gm.page.getByRole('heading', { name, exact: true })

async function expectDialog(gm, title) {
  await expect(gm.dialog).toHaveAccessibleName(title)
  await gm.click('Close')
}

for (const [way, use] of Object.entries({ 'the menu': choose, 'the menu’s keys': pressKeysOf })) {
  test(`${way}: screens, dialogs, undo and redo`, async ({ gm, folder }) => {
    await gm.play(TOM, 'hurt Tom 1', 'hurt Tom 1')
    await menuIsUp(gm)
    await use(gm, 'Undo')
    await gm.expectMeter('Tom', 'Wounds', 1)
    await use(gm, 'Redo')
    await gm.expectMeter('Tom', 'Wounds', 2)
    for (const name of ['Log', 'Library', 'Settings']) {
      await use(gm, name)
      await expect(heading(gm, name)).toBeVisible()
    }
    await use(gm, 'Board')
    await gm.log.focus()
    await use(gm, 'Command Bar')
    await expect(gm.bar).toBeFocused()
    await use(gm, 'Export…')
    await expectDialog(gm, 'Export')
    await use(gm, 'Commands and Shortcuts')
    await expectDialog(gm, 'Commands and shortcuts')
    writeFileSync(join(folder, 'spells.csv'), 'Name,Level\nAsh Bridge,1\n')
    await gm.pick(join(folder, 'spells.csv'))
    await use(gm, 'Import…')
    await expectDialog(gm, 'Preview the import')
    await use(gm, 'Blank the Players’ Screen')
    await gm.play('players')
    await expect(gm.page.getByLabel('Blank it')).toBeChecked()
  })

  test(`${way}: a new campaign, a copy, and opening one`, async ({ gm, folder }) => {
    const [copy, other] = ['Copy', 'Other'].map((name) => join(folder, `${name}.spellwarden`))
    await gm.play(TOM)
    await menuIsUp(gm)
    await gm.pick(copy)
    await use(gm, 'Save a Copy…')
    await expect.poll(() => existsSync(copy)).toBe(true)
    await gm.pick(other)
    await use(gm, 'New Campaign…')
    await expect(gm.page).toHaveTitle(/^Other/)
    await gm.pick(copy)
    await use(gm, 'Open…')
    await expect(gm.page).toHaveTitle(/^Copy/)
    await expect(gm.card('Tom')).toBeVisible()
  })
}

test('the items without keys work, and none replaces an open dialog', async ({ gm }) => {
  await gm.play(TOM)
  await menuIsUp(gm)
  const dialogs = {
    'Backups…': 'Backups',
    'Players’ Screen…': 'The players’ screen',
    'Recent and Rename…': 'Campaigns',
  }
  for (const [label, title] of Object.entries(dialogs)) {
    await choose(gm, label)
    await expectDialog(gm, title)
  }
  await gm.click('Add a character')
  await gm.page.getByLabel('Name').fill('Borin')
  await choose(gm, 'Backups…')
  await gm.dialog.getByRole('button', { name: 'Add a character' }).click()
  await expect(gm.card('Borin')).toBeVisible()
  await choose(gm, 'Close Campaign')
  await expect(heading(gm, 'Spellwarden')).toBeVisible()
})

test('the zoom keys work, and the menu shows each listed shortcut once', async ({ gm }) => {
  await menuIsUp(gm)
  const zoom = () => gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.zoomLevel)
  for (const [label, level] of Object.entries({ 'Zoom In': 0.5, 'Actual Size': 0, 'Zoom Out': -0.5 })) {
    await pressKeysOf(gm, label)
    await expect.poll(zoom).toBe(level)
  }
  const shown = (await items(gm)).map(({ accelerator }) => accelerator)
  const notOnce = Object.keys(SHORTCUTS).filter(
    (name) => shown.filter((keys) => keys === SHORTCUTS[name].keys[0]).length !== 1,
  )
  expect(notOnce).toEqual([...Object.keys(BAR_SHORTCUTS), 'park'])
})
