import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rules } from '../../electron/rules'
import { encode, firstSnapshot } from '../../electron/store/format'
import { ROOT } from '../../scripts/project'
import { Simulation } from '../../scripts/simulation'
import { ROOT_FLAGS } from '../../scripts/system'
import { expect, test, TOM } from './console'
import { drop } from './drop'

const FIXTURE = 'test/fixtures/campaigns/format-1.spellwarden'

test('the first launch offers a sample in mid-adventure, and later ones go straight to it, where the window was', async ({
  launch,
}) => {
  const first = await launch({ campaign: undefined })
  await first.page.getByRole('button', { name: /^Sample campaign/ }).click()
  await expect(first.spell('Mira', 'Feather Step')).toHaveAccessibleName(/locked/)
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1100, 700))
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBe(1100)
  await first.app.close()
  const later = await launch({ campaign: undefined })
  await expect(later.timer('Unstable Energy')).toContainText('38 min')
  expect(await later.page.evaluate(() => innerWidth)).toBe(1100)
})

test('a campaign is renamed, copied, closed and reopened from the recent ones', async ({ gm, folder }) => {
  await gm.play(TOM, 'campaign')
  await gm.page.getByLabel('Name').fill('Emberfall')
  await gm.click('Rename')
  await expect(gm.page).toHaveTitle(/^Emberfall/)
  await gm.pick(join(folder, 'Spare'))
  await gm.play('campaign')
  await gm.click('Save a copy…')
  await expect.poll(() => existsSync(join(folder, 'Spare.spellwarden'))).toBe(true)
  await gm.play('campaign')
  await gm.click('Close campaign')
  await gm.page.getByRole('button', { name: /^Emberfall/ }).click()
  await gm.expectMeter('Tom', 'Willpower', 5)
})

test('a campaign opens when dropped on the window, and when double-clicked while the app runs', async ({
  gm,
  folder,
}) => {
  const [dropped, clicked] = ['Dropped', 'Clicked'].map((name) => join(folder, `${name}.spellwarden`))
  for (const path of [dropped, clicked]) copyFileSync(FIXTURE, path)
  await expect(gm.bar).toBeVisible()
  await drop(gm.page, dropped)
  await expect(gm.page).toHaveTitle(/^Dropped/)
  await once(
    spawn(
      process.env.ELECTRON_EXEC_PATH,
      [ROOT, ...ROOT_FLAGS, `--user-data-dir=${join(folder, 'profile')}`, clicked],
      { stdio: 'ignore' },
    ),
    'exit',
  )
  await expect(gm.page).toHaveTitle(/^Clicked/)
})

test('a second Spellwarden is told that the campaign is open', async ({ gm, launch, folder }) => {
  await gm.play(TOM)
  const second = await launch({ folder: join(folder, 'another') })
  await expect(second.alert).toContainText('open in another Spellwarden')
})

test('a truncated file is left untouched, and the start screen says why and offers the latest backup', async ({
  launch,
  campaign,
}) => {
  const first = await launch()
  await first.play(TOM, 'hurt Tom 2', 'session end')
  await first.app.close()
  const whole = readFileSync(campaign)
  const cut = whole.subarray(0, Math.floor(whole.length / 2))
  writeFileSync(campaign, cut)
  const gm = await launch()
  await expect(gm.alert).toContainText('cut short')
  await gm.page.getByRole('button', { name: /latest backup/ }).click()
  await gm.expectMeter('Tom', 'Wounds', 2)
  expect(readFileSync(campaign)).toEqual(cut)
})

test('a file changed behind the app’s back gets Reload and Save a copy', async ({ gm, campaign }) => {
  await gm.play(TOM)
  copyFileSync(FIXTURE, campaign)
  await gm.type('hurt Tom 1')
  await expect(gm.alert).toContainText('changed by another program')
  await expect(gm.alert.getByRole('button')).toHaveText(['Reload', 'Save a copy…'])
  await gm.click('Reload')
  await expect(gm.card('Sela')).toBeVisible()
  await expect(gm.alert).toHaveCount(0)
})

test('a backup shows what it holds before it is restored', async ({ gm }) => {
  await gm.play(TOM, 'session start', 'hurt Tom 2', 'backups')
  await expect(gm.dialog).toContainText('3 log entries, 1 fewer than now')
  await gm.click('Restore this backup')
  await gm.expectMeter('Tom', 'Wounds', 0)
})

test('a crashed renderer reloads with nothing lost, not even the open question', async ({ gm }) => {
  await gm.play(TOM, 'hurt Tom 1', 'tom web')
  const text = await gm.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(`new Promise(function look(found) {
      document.querySelector('.question') ? found(document.body.innerText) : setTimeout(look, 20, found)
    })`)
  })
  expect(text).toMatch(/Tom takes 1 damage[^]*Int \+ Spellcasting 5d10/)
})

test('a character goes to another campaign with their spells', async ({ gm, folder }) => {
  await gm.play(TOM, 'spell Ashfang mystara level 2 damage succ*2', 'teach Tom Ashfang')
  await gm.pick(join(folder, 'Tom.json'))
  await gm.play('share Tom')
  await expect(gm.page.getByText(/^Saved to/)).toBeVisible()
  await gm.pick(join(folder, 'Other.spellwarden'))
  await gm.play('campaign')
  await gm.click('New…')
  await expect(gm.page).toHaveTitle(/^Other/)
  await drop(gm.page, join(folder, 'Tom.json'))
  await gm.dialog.getByRole('button', { name: /^Import/ }).click()
  await expect(gm.spell('Tom', 'Ashfang')).toHaveAccessibleName(/difficulty 7/)
})

test('a double click on Sample campaign makes one, even with preferences that make no sense', async ({
  launch,
  folder,
}) => {
  mkdirSync(join(folder, 'profile'))
  writeFileSync(join(folder, 'profile', 'preferences.json'), '{"theme":"purple"}')
  const gm = await launch({ campaign: undefined })
  await gm.page.getByRole('button', { name: /^Sample campaign/ }).evaluate((button) => [button.click(), button.click()])
  await gm.play('note Both clicks are behind us')
  expect(readdirSync(join(folder, 'profile', 'campaigns'))).toEqual(['Sample campaign.spellwarden'])
})

test('in the Campaigns dialog, a missing campaign offers its backup, and can be removed from Recent', async ({
  gm,
  folder,
  campaign,
}) => {
  await gm.play(TOM, 'hurt Tom 2', 'campaign')
  await gm.pick(join(folder, 'Other.spellwarden'))
  await gm.click('New…')
  await expect(gm.page).toHaveTitle(/^Other/)
  rmSync(campaign)
  await gm.play('campaign')
  await gm.dialog.getByRole('button', { name: /^Ashfall/ }).click()
  await gm.dialog.getByRole('button', { name: /latest backup/ }).click()
  await gm.expectMeter('Tom', 'Wounds', 2)
  await gm.play('campaign')
  await gm.click('Remove Ashfall from Recent')
  await expect(gm.dialog.getByRole('button', { name: /^Remove/ })).toHaveAccessibleName('Remove Other from Recent')
})

test('an older copy put over the file is noticed, and one click brings back the newer', async ({
  launch,
  campaign,
}) => {
  const first = await launch()
  await first.play(TOM)
  const older = readFileSync(campaign)
  await first.play('hurt Tom 2')
  await first.app.close()
  writeFileSync(campaign, older)
  const gm = await launch()
  await expect(gm.alert).toContainText('older than')
  await gm.click('Restore the newer one')
  await gm.expectMeter('Tom', 'Wounds', 2)
  await expect(gm.alert).toHaveCount(0)
})

test('a damaged block is reported when the log reaches it', async ({ launch, campaign }) => {
  const text = encode(firstSnapshot(new Simulation(1).campaign(300)), rules.games).toString()
  writeFileSync(campaign, text.replace('"entries":"', '"entries":"damage'))
  const gm = await launch()
  await gm.type('log')
  await expect(gm.alert).toContainText('damaged among log entries 1 to 250')
})

test('a line that is too long is refused in plain words', async ({ gm }) => {
  await gm.type(`note ${'a'.repeat(9000)}`)
  await expect(gm.alert).toContainText('length must be at most 8000')
})
