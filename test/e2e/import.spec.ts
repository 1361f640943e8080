import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { homebrew } from '../support/declarations'
import { expect, MIRA, SELA, test, TOM } from './console'
import { drop } from './drop'

const importButton = (gm) => gm.dialog.getByRole('button', { name: /^Import/ })
const confirmImport = (gm) => importButton(gm).click()
const named = (collection, name) => Object.values(collection).find((item) => item?.name === name)

async function paste(gm, text) {
  await gm.click('Paste…')
  await gm.page.getByLabel('Text to import').fill(text)
  await gm.click('Preview')
}

test('a spell list is previewed, imported with one click, and undone in one step', async ({ gm, folder }) => {
  const path = join(folder, 'spells.csv')
  writeFileSync(
    path,
    Buffer.from(
      'My spells\r\n\r\nNAME;Level;Duration\r\nÉclair gelé;2;10 minutes\r\n;3;scene\r\nAsh Bridge;1;scene\r\n',
      'latin1',
    ),
  )
  await gm.play(TOM)
  await gm.pick(path)
  await gm.play('import')
  await expect(gm.dialog).toContainText(/line 5: .*no name/)
  await confirmImport(gm)
  await gm.play('teach Tom eclair')
  await expect(gm.spell('Tom', 'Éclair gelé')).toHaveAccessibleName(/difficulty 7/)

  await drop(gm.page, path)
  await expect(gm.alert).toContainText('nothing to import')
  await expect(gm.dialog.getByRole('button', { name: /^Import/ })).toBeDisabled()
  await gm.click('Cancel')
  await gm.play('undo', 'undo')
  expect(named(gm.saved().state.spells, 'Ash Bridge')).toBeUndefined()
})

test('a pasted table’s wording becomes timers and damage, and it can be the DDM table', async ({ gm }) => {
  await gm.play(SELA, 'library')
  await gm.click('Paste…')
  await gm.page
    .getByLabel('Text to import')
    .fill('01-50 Numb. You cannot feel your hands for 1d6 hours.\n51-00 Scorched. You take 2d6 damage.')
  await gm.click('Preview')
  await gm.page.getByLabel('Table name').fill('Small Hurts')
  await gm.page.getByLabel('Use it as').selectOption('ddm')
  await expect(gm.page.getByLabel('Use it as')).toHaveValue('ddm')
  await confirmImport(gm)
  await expect.poll(() => named(gm.saved().state.tables, 'Small Hurts')?.rows.length).toBe(2)
  await gm.play('board', 'sela veil 20 77 3 4')
  await gm.expectMeter('Sela', 'HP', 5)
})

test('a library exports as a pack for another campaign, and a table as Markdown', async ({ gm, launch, folder }) => {
  const [pack, note] = [join(folder, 'pack.json'), join(folder, 'table.md')]
  await gm.play('spell Ember blade difficulty 2 duration 10m', 'library')
  await gm.pick(pack)
  await gm.click('Export a pack…')
  await expect(gm.page.getByText(`Saved to ${pack}`)).toBeVisible()
  await gm.pick(note)
  await gm.click('Tables')
  await gm.click('As Markdown…')
  await expect(gm.page.getByText(`Saved to ${note}`)).toBeVisible()
  expect(readFileSync(note, 'utf8')).toMatch(/\| 12-99 \| .*Rip the Weave/)
  await gm.app.close()

  const other = await launch({ campaign: join(folder, 'Other.spellwarden') })
  await other.pick(pack)
  await other.play('import')
  await confirmImport(other)
  await expect
    .poll(() => named(other.saved().state.spells, 'Ember'))
    .toMatchObject({ duration: '10m', values: { difficulty: 2 } })
})

test('a numbered list is switched to spells, and a record and a guess are unticked', async ({ gm }) => {
  const { page } = gm
  await gm.play(MIRA, 'library')
  await paste(gm, '1. Zap. It deals 1d6 damage.\n2. Balm. It heals 1d4 hit points.\n3. Dud. It fizzles.')
  await expect(importButton(gm)).toHaveText('Import 1 table')
  await page.getByLabel('Read as').selectOption('spells')
  await expect(importButton(gm)).toHaveText('Import 3 spells')
  await expect(gm.dialog.getByLabel('Game')).toHaveValue('blade')
  await page.getByRole('checkbox', { name: 'Include Dud' }).uncheck()
  await page.getByRole('checkbox', { name: /Deals 1d6 damage/ }).uncheck()
  await expect(importButton(gm)).toHaveText('Import 2 spells')
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  await confirmImport(gm)
  await expect.poll(() => named(gm.saved().state.spells, 'Balm')).toMatchObject({ damage: '1d4', tags: ['heals'] })
  expect(named(gm.saved().state.spells, 'Zap')).toMatchObject({ damage: '', text: 'It deals 1d6 damage.' })
  expect(named(gm.saved().state.spells, 'Dud')).toBeUndefined()
})

test('each list in a file is shown in turn, and one that was left out can be taken', async ({ gm }) => {
  const { page } = gm
  const rows = Array.from({ length: 120 }, (_, at) => `${at + 1}. Moth number ${at + 1} lands on you.`)
  await gm.play(MIRA, 'library')
  await paste(gm, ['## Mishaps', ...rows, '## Weather', '1. It rains all day.', '2. The sun comes out.'].join('\n'))
  await expect(page.getByRole('group', { name: 'Skipped' })).toContainText('line 123: Weather (2 items)')
  await gm.click('Next page')
  await expect(gm.dialog).toContainText('Moth number 120 lands on you.')
  await gm.click('Show Weather, left out')
  await expect(gm.dialog).toContainText('The sun comes out.')
  await page.getByLabel('Read as').selectOption('table')
  await expect(importButton(gm)).toHaveText('Import 2 tables')
  await confirmImport(gm)
  await expect.poll(() => named(gm.saved().state.tables, 'Weather')?.dice).toBe('1d2')
})

test('a game of one’s own comes in from a pack, goes out in one, and is undone in one step', async ({ gm, folder }) => {
  const [theirs, mine] = [join(folder, 'theirs.json'), join(folder, 'mine.json')]
  const games = [{ declaration: homebrew('rolltocast') }]
  writeFileSync(theirs, JSON.stringify({ spellwarden: 'pack', version: 1, games, spells: [], tables: [] }))
  await gm.pick(theirs)
  await gm.play('import')
  await expect(gm.dialog).toContainText(/Hedge magic.*Rolls 1d20 against 10\+tier/)
  await expect(importButton(gm)).toHaveText('Import 1 game')
  expect((await new AxeBuilder({ page: gm.page }).setLegacyMode().analyze()).violations).toEqual([])
  await confirmImport(gm)
  await expect.poll(() => gm.saved().state.games?.hedge?.name).toBe('Hedge magic')
  await gm.play('undo')
  await expect.poll(() => gm.saved().state.games?.hedge).toBeUndefined()

  await gm.play('redo', 'add Wren hedge', 'library')
  await gm.pick(mine)
  await gm.click('Export a pack…')
  await expect(gm.page.getByText(`Saved to ${mine}`)).toBeVisible()
  expect(JSON.parse(readFileSync(mine, 'utf8')).games).toEqual(games)
})

test('a shared character is previewed with their spells, joins beside a namesake, and is undone', async ({
  gm,
  folder,
}) => {
  const path = join(folder, 'Tom.json')
  await gm.play(TOM)
  await gm.pick(path)
  await gm.play('share Tom')
  await expect(gm.page.getByText(/^Saved to/)).toBeVisible()
  await gm.pick(path)
  await gm.play('import')
  await expect(gm.dialog).toContainText('Fireball')
  await expect(importButton(gm)).toHaveText('Import Tom (2)')
  await confirmImport(gm)
  await expect
    .poll(() => named(gm.saved().state.characters, 'Tom (2)')?.values)
    .toEqual(named(gm.saved().state.characters, 'Tom').values)
  await gm.play('undo')
  await expect.poll(() => named(gm.saved().state.characters, 'Tom (2)')).toBeUndefined()
})

test('every list in a file is within reach in a small window, beside the spells’ columns', async ({ gm }) => {
  const spell = (name) => `### ${name}\nRange: Touch\nDuration: 1 hour\nTarget: One coal\nCost: 1\nIt glows.\n`
  await gm.play(TOM, 'library')
  await gm.resize(1280, 720)
  await paste(gm, `${spell('Gleed')}${spell('Rime')}## Mishaps\n1. You glow.\n2. It rains.`)
  const table = gm.dialog.getByRole('button', { name: /^Show Mishaps/ })
  await expect(table).toBeInViewport({ ratio: 1 })
  await table.click()
  await expect(gm.page.getByLabel('Table name')).toHaveValue('Mishaps')
})

test('spells are retyped, split and joined in the preview, and an edit is undone', async ({ gm }) => {
  const { page } = gm
  const editor = page.getByRole('group', { name: /^Edit / })
  await gm.play(TOM, 'library')
  await paste(
    gm,
    'Name\tLevel\tText\nGleed\t12\tIt glows. Soot: It stains.\nRime\t2\tIt chills\nAnd\t2\tthen it bites.',
  )
  await expect(importButton(gm)).toHaveText('Import 2 spells')

  await gm.click('Edit Gleed')
  await editor.getByLabel('Level').fill('3')
  await expect(importButton(gm)).toHaveText('Import 3 spells')
  await expect(editor.getByRole('button', { name: /^Split/ })).toBeDisabled()
  await editor.getByLabel('Text').press('Control+Home')
  for (const _ of 'It glows.') await page.keyboard.press('ArrowRight')
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  await gm.click('Split at the cursor')
  await expect(importButton(gm)).toHaveText('Import 4 spells')

  await gm.click('Edit And')
  await page.getByRole('checkbox', { name: 'Include Rime' }).uncheck()
  await gm.click('Join to Rime')
  await expect(importButton(gm)).toHaveText('Import 3 spells')
  await gm.click('Edit Rime')
  await page.keyboard.type(' Frost')
  await expect(page.getByRole('checkbox', { name: /Frost/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await gm.click('Undo the last edit')
  await gm.click('Edit Soot')
  await editor.getByLabel('Name').fill('Soot Mark')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Edit Soot Mark' })).toBeFocused()

  await page.getByRole('checkbox', { name: 'Include Gleed' }).press('Enter')
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape')
  await expect(gm.alert).toContainText('Throw them away?')
  await gm.click('Keep editing')
  await confirmImport(gm)
  await expect.poll(() => named(gm.saved().state.spells, 'Soot Mark')?.text).toBe('It stains.')
  expect(named(gm.saved().state.spells, 'Gleed')).toMatchObject({ text: 'It glows.', values: { level: 3 } })
  expect(named(gm.saved().state.spells, 'Rime').text).toBe('It chills\n\nAnd\nthen it bites.')
})
