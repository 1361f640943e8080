import { join } from 'node:path'
import { expect, test, TOM } from './console'

const field = (gm, label) => gm.page.getByLabel(label, { exact: true })
const unsaved = (gm) => gm.page.getByText('Unsaved changes')

async function editWeb(gm) {
  await gm.play('library')
  await gm.page.getByRole('searchbox').fill('web')
  await gm.page.getByRole('option', { name: /^Web/ }).click()
  await expect(field(gm, 'Name')).toHaveValue('Web')
}

test('a typed tag that starts like a rule’s tag ticks nothing', async ({ gm }) => {
  await editWeb(gm)
  const ticks = () => gm.page.getByRole('checkbox', { checked: true }).count()
  const before = await ticks()
  await field(gm, 'Other tags').fill('')
  await field(gm, 'Other tags').pressSequentially('illusionist, warding')
  await gm.click('Save')
  await expect(unsaved(gm)).toHaveCount(0)
  await expect(field(gm, 'Other tags')).toHaveValue('illusionist, warding')
  expect(await ticks()).toBe(before)
})

test('the Add form saves the HP that it shows after its game is switched and back', async ({ gm }) => {
  await gm.click('Add a non-caster')
  await field(gm, 'Name').fill('Borin')
  await field(gm, 'Its value').fill('9')
  await field(gm, 'Game').selectOption('mystara')
  await field(gm, 'Arete').fill('4')
  await field(gm, 'Game').selectOption('')
  await expect(field(gm, 'Arete')).toHaveCount(0)
  await expect(field(gm, 'Its value')).toHaveValue('9')
  await field(gm, 'Game').selectOption('mystara')
  await expect(field(gm, 'Arete')).toHaveValue('4')
  await field(gm, 'Game').selectOption('')
  await gm.dialog.getByRole('button', { name: 'Add a character' }).click()
  await gm.expectMeter('Borin', 'HP', 9)
})

test('a spell keeps its fields when its game is switched and back', async ({ gm }) => {
  await editWeb(gm)
  await field(gm, 'Level').fill('5')
  await field(gm, 'Game').selectOption('blade')
  await field(gm, 'Game').selectOption('mystara')
  await expect(field(gm, 'Level')).toHaveValue('5')
})

test('a typed house rule is saved when left by a shortcut or a button, and dropped by Escape', async ({ gm }) => {
  const seconds = gm.page.getByLabel('Seconds in a round')
  await gm.play(TOM, 'settings')
  await seconds.fill('20')
  await gm.page.keyboard.press('ControlOrMeta+1')
  await gm.play('+1r', 'settings')
  await seconds.fill('30')
  await gm.click('Board')
  await gm.play('+1r', 'settings')
  await seconds.fill('5')
  await gm.page.keyboard.press('Escape')
  await gm.play('+1r')
  await expect(gm.clock).toHaveText('Day 1, 08:01:20')
})

test('an unsaved edit stays with its campaign, through a rename too, and the GM is told', async ({ gm, folder }) => {
  await editWeb(gm)
  await field(gm, 'Range').fill('99 ft')
  await gm.play('campaign')
  await gm.dialog.getByLabel('Name').fill('Emberfall')
  await gm.click('Rename')
  await expect(gm.page).toHaveTitle(/^Emberfall/)
  await gm.pick(join(folder, 'Other.spellwarden'))
  await gm.play('campaign')
  await gm.click('New…')
  await expect(gm.page.getByText(/changes to Web are not saved. Open Emberfall/)).toBeVisible()
  await editWeb(gm)
  await expect(field(gm, 'Range')).not.toHaveValue('99 ft')

  await gm.play('campaign')
  await gm.page.getByRole('button', { name: /^Emberfall/ }).click()
  await expect(gm.page).toHaveTitle(/^Emberfall/)
  await editWeb(gm)
  await expect(field(gm, 'Range')).toHaveValue('99 ft')
})

test('an unsaved edit outlasts a command that changes the same spell, and holds undo back', async ({ gm }) => {
  await editWeb(gm)
  await field(gm, 'Range').fill('99 ft')
  await gm.play('spell Web mystara duration 3h')
  await expect(field(gm, 'Duration')).toHaveValue('3h')
  await expect(field(gm, 'Range')).toHaveValue('99 ft')
  await gm.bar.press('ControlOrMeta+z')
  await expect(gm.page.getByText('Save or discard your changes')).toBeVisible()
})
