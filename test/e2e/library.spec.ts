import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, MIRA, SELA, test, TOM } from './console'
import { drop } from './drop'

const confirmImport = (gm) => gm.dialog.getByRole('button', { name: /^Import/ }).click()
const named = (collection, name) => Object.values(collection).find((item) => item.name === name)

test('a homebrew spell is made, cast, duplicated and deleted, with a warning and an undo', async ({ gm }) => {
  const { page } = gm
  await gm.play(TOM, 'library')
  await gm.click('New spell')
  await page.getByLabel('Name').fill('Ashfang')
  await page.getByLabel('Duration').fill('soon')
  await gm.click('Save')
  await expect(gm.alert).toContainText('“soon” is not a duration')
  await page.getByLabel('Duration').fill('succ hours')
  await page.getByRole('option', { name: /^Charm Person/ }).click()
  await gm.click('New spell')
  await expect(page.getByLabel('Name')).toHaveValue('Ashfang')
  await gm.click('Save')
  await expect(page.getByText('Homebrew')).toBeVisible()
  await gm.play('teach Tom Ashfang', 'tom ashfang 3s')
  await expect(page.locator('.entry-summary')).toContainText('for 3 h')

  await gm.click('Delete')
  await expect(gm.dialog).toContainText('known by Tom')
  await gm.click('Delete it anyway')
  await expect.poll(() => named(gm.saved().state.spells, 'Ashfang')).toBeUndefined()
  await gm.play('undo')
  await page.getByRole('searchbox').fill('ashf')
  await expect(page.getByText('Known by Tom')).toBeVisible()
  await gm.click('Duplicate')
  await expect(page.getByRole('heading', { name: 'Ashfang (copy)' })).toBeVisible()
})

test('the table editor shows gaps, overlaps and chances, and its table rules a mishap', async ({ gm }) => {
  const { page } = gm
  await gm.play(MIRA, 'library')
  await gm.click('Tables')
  await gm.click('New table')
  await page.getByLabel('Name', { exact: true }).fill('Small Disasters')
  await page.getByLabel('Row 1 to').fill('3')
  await page.getByLabel('Row 1 name').fill('Hiccups')
  await expect(page.getByText('No row for 4–6')).toBeVisible()
  await gm.click('Add a row')
  await page.getByLabel('Row 2 from').fill('3')
  await page.getByLabel('Row 2 to').fill('')
  await page.getByLabel('Row 2 name').fill('Frogged')
  await expect(page.getByText('Rows overlap on 3')).toBeVisible()
  await page.getByLabel('Row 2 from').fill('4')
  await expect(page.locator('.table-row small')).toHaveText(['50%', '50%'])
  await gm.click('Row 2 consequences')
  await page.getByLabel('Timer', { exact: true }).fill('1d4 hours')
  await page.getByRole('checkbox', { name: 'Casting', exact: true }).check()
  await gm.click('Test roll')
  await expect(page.getByText(/^Rolled \d: (Hiccups|Frogged)/)).toBeVisible()
  await gm.click('Save')
  await gm.click('Use as the Mishap table')
  await gm.play('board', 'mira adhere 6 6 5 3')
  await expect(gm.timer('Frogged')).toContainText('3 h')
  await expect(gm.card('Mira')).toContainText('cannot cast')
})

test('the library opens on the game in play, and reaches the others', async ({ gm }) => {
  const { page } = gm
  const listed = (name) => page.getByRole('listbox').getByRole('option', { name })
  await gm.play(SELA, 'library')
  await expect(page.getByRole('heading', { name: 'Borrowed Face' })).toBeVisible()
  await page.getByRole('searchbox').fill('adhere')
  await expect(listed(/^Adhere/)).toHaveCount(0)
  await gm.click('Look in the other games too')
  await expect(listed(/^Adhere/)).toBeVisible()
  await page.getByLabel('Show game').selectOption({ label: 'Argosa' })
  await gm.click('New spell')
  await page.getByLabel('Name').fill('Bolt')
  await page.getByLabel('Game', { exact: true }).selectOption('blade')
  await page.getByLabel('Victims’ save').selectOption('half')
  await gm.click('Save')
  await expect(listed(/^Bolt/)).toHaveAttribute('aria-selected', 'true')
  expect(named(gm.saved().state.spells, 'Bolt')).toMatchObject({ game: 'blade', save: 'half' })
})

test('deleting a spell under study asks first, and says that the study would end', async ({ gm }) => {
  await gm.play(SELA, 'learn Sela Borrowed Face for 7d', 'library')
  await gm.click('Delete')
  await expect(gm.dialog).toContainText('It is being studied by Sela, and that study would end.')
  await expect(gm.dialog).not.toContainText('known')
})

test('a long table keeps its rows and its buttons in sight, and says what was deleted and undone', async ({ gm }) => {
  const { page } = gm
  const name = 'Wolfeschlegelsteinhausen'.repeat(4)
  await gm.play(SELA, 'library')
  await gm.resize(1280, 650)
  await gm.click('Tables')
  await gm.click('Duplicate')
  await expect(page.getByRole('heading', { name: /\(copy\)/ })).toBeVisible()
  await page.getByLabel('Name', { exact: true }).fill(name)
  await gm.click('Row 1 consequences')
  await page.getByLabel('Victims’ save').selectOption('negates')
  await page.getByLabel('Then roll on').selectOption('rebuke')
  await page.getByRole('checkbox', { name: 'Any action' }).check()
  await expect(page.getByRole('checkbox', { name: 'Meditation' })).toHaveCount(0)
  await gm.click('Save')
  await expect(page.getByRole('heading', { name })).toBeVisible()
  expect(named(gm.saved().state.tables, name).rows[0]).toMatchObject({
    save: 'negates',
    sendsTo: 'rebuke',
    blocks: ['acting'],
  })
  expect(await page.locator('.editor-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0)

  const rows = page.locator('.table-rows > li')
  const addRow = page.getByRole('button', { name: 'Add a row' })
  for (let count = await rows.count(); count <= 100; count++) await addRow.dispatchEvent('click')
  await gm.click('Delete row 101')
  await expect(rows).toHaveCount(100)
  await gm.click('Discard changes')

  await gm.click('Delete')
  await expect(page.getByText(`${name} is deleted`)).toBeVisible()
  await expect(page.locator('.notice')).toHaveCount(0)
  await gm.click('Undo that')
  await expect(page.getByText('Undone: Wolfeschlegel')).toBeVisible()
})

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
  await confirmImport(gm)
  await gm.click('Settings')
  const { id } = Object.values(gm.saved().state.tables).at(-1)
  await gm.page.getByLabel('DDM table').selectOption(id)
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
