import { expect, MIRA, SELA, test, TOM } from './console'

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

test('a row rolls on another table, follows its rename, and says when it is gone', async ({ gm }) => {
  const { page } = gm
  const name = page.getByLabel('Name', { exact: true })
  const link = () => named(gm.saved().state.tables, 'Road').rows[0].rollsOn
  const open = async (table) => {
    await page.getByRole('listbox').getByRole('option', { name: table }).click()
    await expect(name).toHaveValue(table)
  }
  await gm.play(SELA, 'library')
  await gm.click('Tables')
  for (const [table, row] of Object.entries({ Beasts: 'Wolves', Road: 'Tracks' })) {
    await gm.click('New table')
    await name.fill(table)
    await page.getByLabel('Row 1 name').fill(row)
    await gm.click('Save')
    await expect(page.getByRole('button', { name: 'Duplicate' })).toBeVisible()
  }
  await gm.click('Row 1 consequences')
  await page.getByLabel('Then roll on').selectOption({ label: 'Beasts' })
  await gm.click('Save')
  await expect.poll(link).toBe('Beasts')

  await open('Beasts')
  await name.fill('Monsters')
  await gm.click('Save')
  await expect.poll(link).toBe('Monsters')
  await gm.play('undo')
  expect(link()).toBe('Beasts')
  await gm.play('redo', 'roll Road : 1 1')
  expect(JSON.stringify(gm.saved().log.at(-1))).toMatch(/Tracks.*Wolves/)

  await open('Monsters')
  await gm.click('Delete')
  await expect(gm.dialog).toContainText('Rolls are sent on to it from Road.')
  await gm.click('Delete it anyway')
  await open('Road')
  await gm.click('Row 1 consequences')
  await expect(page.getByLabel('Then roll on').locator(':checked')).toHaveText('Monsters (not in the library)')
})

test('the board’s last result stays behind, and one made in the library shows there', async ({ gm }) => {
  await gm.play(TOM, 'tom web 3s', 'library')
  await expect(gm.page.getByRole('heading', { name: 'Library' })).toBeVisible()
  await expect(gm.result).toHaveCount(0)
  await gm.play('+10m')
  await expect(gm.result).toContainText('Time passes')
})
