import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { Driver } from '../../scripts/driver'

export const MIRA = ['add Mira blade mind 9 stamina 6 health 6', 'teach Mira Adhere']
export const TOM = ['add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1', 'teach Tom Web, Fireball']
export const SELA = ['add Sela argosa level 3 int 15 hp 12', 'spell Veil argosa duration 1h', 'teach Sela Veil']

/** A driver that finds things by the names a screen reader would use. */
function withNames(driver, campaign) {
  const { page } = driver
  const card = (name) => page.getByRole('region', { name, exact: true })
  return Object.assign(driver, {
    card,
    meter: (name, label) => card(name).getByRole('meter', { name: label }),
    expectMeter: (name, label, value) =>
      expect(card(name).getByRole('meter', { name: label })).toHaveAttribute('aria-valuenow', String(value)),
    spell: (name, spell) => card(name).getByRole('button', { name: new RegExp(`^${spell}`) }),
    timer: (name) => page.getByRole('complementary').getByRole('timer', { name }),
    click: (name, role = 'button') => page.getByRole(role, { name, exact: true }).click(),
    result: page.getByRole('region', { name: 'Result' }),
    fight: page.getByRole('region', { name: 'Fight' }),
    /** Chooses an item from the menu of that name, which is the top bar's unless its `owner` is given. */
    async choose(menu, item, owner = page) {
      await owner.getByRole('button', { name: menu, exact: typeof menu === 'string' }).click()
      await page.getByRole('menuitem', { name: item, exact: typeof item === 'string' }).click()
    },
    async showDice(...faces) {
      for (const face of faces) {
        await page.getByRole('button', { name: `Die showing ${face}`, exact: true }).click()
        await page.locator('#command[aria-busy="false"]').waitFor({ state: 'attached' })
      }
    },
    /** Clicks a target's name, and waits for it to be taken. */
    async aimAt(name) {
      const chip = page.locator('.name-chips').getByRole('button', { name, exact: true })
      await chip.click()
      await expect(chip).toHaveAttribute('aria-pressed', 'true')
    },
    clock: page.getByRole('status', { name: 'Game clock' }),
    question: page.getByRole('group', { name: 'Question' }),
    alert: page.getByRole('alert'),
    log: page.getByRole('log', { name: 'Session log' }),
    dialog: page.getByRole('dialog'),
    saved: () => JSON.parse(readFileSync(campaign, 'utf8')),
    async play(...lines) {
      for (const line of lines.flat()) {
        await driver.type(line)
        expect(await page.getByRole('alert').allInnerTexts(), line).toEqual([])
      }
    },
  })
}

/** A test may end in the middle of an edit, and cannot click the system's dialog that asks about it. */
async function quitWithoutSaving(app) {
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 1 })
  })
  await app.close()
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, provide) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'spellwarden-e2e-')))
    await provide(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },

  campaign: ({ folder }, provide) => provide(join(folder, 'Ashfall.spellwarden')),

  async launch({ folder, campaign }, provide) {
    const [drivers, errors] = [[], []]
    await provide(async (options = {}) => {
      const driver = await Driver.launch({ folder, campaign, ...options })
      driver.page.on('pageerror', (error) => errors.push(error))
      drivers.push(driver)
      return withNames(driver, options.campaign ?? campaign)
    })
    for (const { app } of drivers) await quitWithoutSaving(app).catch(() => {})
    expect(errors).toEqual([])
  },

  gm: async ({ launch }, provide) => provide(await launch()),
})

export { expect }
