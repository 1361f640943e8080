import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Theme } from '../shared/ipc/display'
import { Driver } from './driver'
import { ARGOSA_MID_FIGHT } from './tables'

export type Visit = (name: string, page: Page) => Promise<void>

const SPELL_LIST = `Name;Level;Range;Duration;Description
Ash Bridge;2;30 ft;10 minutes;A span of cinders bears one walker at a time.
Candle Thief;1;Touch;1 hour;Carries a flame away in a closed fist.
Web;2;10 ft;1 day;Strands.
;3;;;A row with no name.`

/** Walks through every screen, empty and full, and stops at each. Screenshots and the accessibility test share it. */
export async function tour(folder: string, theme: Theme, visit: Visit): Promise<void> {
  const gm = await Driver.launch({ folder })
  const { page } = gm
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click()
  async function stop(name: string, sign: string): Promise<void> {
    await page.locator(sign).first().waitFor()
    await visit(name, page)
  }
  async function dialog(name: string, sign = 'dialog'): Promise<void> {
    await stop(name, sign)
    await page.getByRole('button', { name: 'Close', exact: true }).click()
  }
  async function screens(fullness: string, signs: { log: string; statistics: string }): Promise<void> {
    await click('Log')
    await stop(`log${fullness}`, signs.log)
    await click('Statistics')
    await stop(`statistics${fullness}`, signs.statistics)
    await click('Board')
  }

  try {
    await page.getByRole('heading', { name: 'Spellwarden' }).waitFor()
    await gm.resize(1366, 768)
    await page.evaluate(`spellwarden.call('app:theme', '${theme}')`)
    await stop('start', '.start')
    await gm.pick(join(folder, 'Ashfall.spellwarden'))
    await click(/^New campaign/)
    await stop('board-empty', '.empty-board li')
    await screens('-empty', { log: '.empty', statistics: 'text=No dice have been' })
    await gm.type('backups')
    await dialog('backups-empty', 'dialog .empty')
    await click('Add a caster of Mystara')
    await page.getByLabel('Name').fill('Tom')
    await dialog('form', 'text=Tom joins')
    await gm.type(...ARGOSA_MID_FIGHT)
    await stop('board', '.entry-summary')
    const players = await gm.openPlayersScreen()
    await players.locator('.party').waitFor()
    await visit('players', players)
    await gm.type('sela unblinking', 'apply Ghoul 2, Ghoul 3')
    await stop('question', '.question')
    await gm.type('12', '1', '4 4 4', 'failed', 'saved')
    await stop('percentile', '.question')
    await gm.type('37', '3')
    await stop('mishap', '.grave')
    await players.locator('.moment').waitFor()
    await visit('players-mishap', players)
    await gm.type('players')
    await stop('players-setup', 'dialog')
    await click('Close the players’ screen')
    await click('Close')
    await gm.type('campaign')
    await stop('campaigns', 'dialog')
    await click('Close campaign')
    await click(/^Sample campaign/)
    await stop('board-sample', '.card')

    await gm.type('tom fireball 9 8 3 10 4', 'fight', 'next')
    await stop('initiative', '.numbers-table')
    await gm.type('cancel', 'fight end')
    await gm.bar.fill('mira adh')
    await stop('preview', '.completions')
    await gm.type('mira adhere 5 4')
    await stop('choice', '.question')
    await gm.type('park', 'mira feather')
    await stop('refusal', '[role=alert]')
    await gm.type('begin Tom Web at 4', 'timer Lantern 1m')
    await page.getByRole('button', { name: 'Actions', exact: true }).nth(1).click()
    await stop('menu', '[role=menu]')
    await page.keyboard.press('Escape')
    await gm.type('resolve 2 5 7 9 10', '+7m', 'sleep 8h')
    await stop('rest', '.question')
    await gm.type('n', 'info mira adhere')
    await dialog('spell')
    await gm.type('info sela hornet')
    await dialog('spell-table')
    await gm.type('help')
    await dialog('help', '.help li')
    await gm.type('about')
    await dialog('about', 'text=Open Font License')

    await screens('', { log: '.entry-pane', statistics: '.casters' })
    await click('Log')
    await page.getByRole('option', { name: /Tom casts Fireball/ }).click()
    await click('Correct…')
    await dialog('correction')
    await gm.type('export')
    await stop('export', 'pre:has-text("Recap")')
    await page.getByRole('radio', { name: 'Web page' }).click()
    await page.frameLocator('iframe').getByText('Recap').waitFor()
    await dialog('export-page', 'iframe')
    await click('Library')
    await page.getByLabel('Search the library').fill('web')
    await stop('library', '.editor:has-text("Web")')
    await page.getByLabel('Search the library').fill('nothing like it')
    await stop('library-empty', '.empty')
    await page.getByLabel('Search the library').fill('')
    await click('Tables')
    await click('Row 4 consequences')
    await stop('table', '.consequence-fields')
    await click('Games')
    await click('Copy and change')
    await click('Add a pool')
    await stop('game', '.game-side [aria-label=Points]')
    await click('Discard changes')
    await click('Tables')
    await click('Paste…')
    await dialog('paste')
    writeFileSync(join(folder, 'spells.csv'), SPELL_LIST)
    await gm.pick(join(folder, 'spells.csv'))
    await gm.type('import')
    await dialog('import', '.found li')
    await click('Settings')
    await stop('settings', '.setting-groups .panel')
    await gm.type('board', 'session end')
    await dialog('recap', '.recap')
    await gm.type('backups')
    await dialog('backups', '.holds')
  } finally {
    await gm.app.close()
  }
}
