import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './console'

const group = (within, name) => within.getByRole('group', { name, exact: true })
const button = (within, name) => within.getByRole('button', { name, exact: true })

async function openGames(gm) {
  await gm.page.getByRole('navigation').getByRole('button', { name: 'Library' }).click()
  await gm.click('Games')
  return [gm.page.getByRole('form', { name: 'Game' }), gm.page.getByRole('region', { name: 'Try it' })]
}

test('a new game is built by mouse alone, tried, saved and cast in', async ({ gm }) => {
  const { page } = gm
  const [editor, trial] = await openGames(gm)
  await gm.click('New game')
  await gm.click('Add a caster’s number')
  await gm.click('Add a spell’s number')
  await gm.click('Add a pool')
  await page.getByLabel('A cast needs a roll').check()
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('10 + tier')
  await button(group(editor, 'outcome 1'), 'Add a step').click()
  await button(group(editor, 'outcome 2'), 'Add a step').click()
  await group(editor, 'outcome 2').getByLabel('Step', { exact: true }).selectOption('lock the spell')
  await gm.click('Add an outcome')

  await expect(trial.getByRole('row', { name: /^Success/ })).toContainText('55%')
  await expect(trial.getByRole('row', { name: /^Fumble/ })).toContainText('5%')
  await gm.click('Test cast')
  await expect(trial).toContainText('Test caster casts Any spell')
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  expect(gm.saved().state.games).toEqual({})
  await gm.click('Save')
  await expect(button(group(page, 'Games'), 'My game')).toHaveAttribute('aria-pressed', 'true')

  await gm.click('Add a caster…')
  await gm.dialog.getByLabel('Name', { exact: true }).fill('Wren')
  await gm.dialog.getByRole('button', { name: /^Add/ }).last().click()
  await gm.click('Spells')
  await gm.click('New spell')
  await page.getByLabel('Name', { exact: true }).fill('Spark')
  await gm.click('Save')
  await page.getByRole('navigation').getByRole('button', { name: 'Board' }).click()
  await button(gm.card('Wren'), 'Actions').click()
  await page.getByRole('menuitem', { name: /^(Teach|Add spells|Give spells)/ }).click()
  await gm.dialog.getByRole('checkbox', { name: /^Spark/ }).check()
  await gm.dialog.locator('.primary').click()

  await gm.spell('Wren', 'Spark').click()
  await button(gm.question, 'Die showing 10').click()
  await gm.expectMeter('Wren', 'Points', 4)
  await gm.spell('Wren', 'Spark').click()
  await button(gm.question, 'Die showing 9').click()
  await expect(gm.spell('Wren', 'Spark')).toContainText('locked')
})

test('the editor names what cannot work, and will not save it', async ({ gm }) => {
  const { page } = gm
  const [editor, trial] = await openGames(gm)
  await gm.click('Roll to cast')
  await expect(page.getByLabel('Dice', { exact: true })).toBeDisabled()
  await gm.click('Copy and change')
  await page.getByLabel('Target', { exact: true }).fill('10 + rank')
  await expect(gm.alert).toContainText('rank')
  await expect(button(trial, 'Test cast')).toBeHidden()
  await gm.click('Save')
  await page.getByLabel('Target', { exact: true }).fill('10 + tier')
  await group(editor, 'outcome 2').getByLabel('From').fill('3')
  await expect(gm.alert).toContainText('No outcome covers a margin from 0 to 2')
  await group(editor, 'outcome 2').getByLabel('From').fill('0')
  await page.getByLabel('Dice', { exact: true }).fill('50d6')
  await expect(gm.alert).toContainText('too many dice')
  expect(gm.saved().state.games).toEqual({})

  await page.getByLabel('Dice', { exact: true }).fill('1d20')
  await group(editor, 'spell’s number 1').getByLabel('Name').fill('rank')
  await page.getByLabel('Game’s name').fill('Hedge Magic')
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('10 + rank')
  await expect(gm.alert).toBeHidden()
  await gm.click('Save')
  await gm.play('add Vex hedgemagic bonus 2', 'teach Vex Stay', 'board', 'vex stay 1 3 2')
  await expect(gm.card('Vex')).toContainText('Hiccups')
})

test('changing or deleting a game in play says what follows, and is one step to undo', async ({ gm, launch }) => {
  const [editor] = await openGames(gm)
  await gm.click('Spell points')
  await gm.click('Copy and change')
  await gm.click('Save')
  await gm.play('add Ona myspellpoints points 10', 'teach Ona Nudge', 'ona nudge')
  await group(editor, 'spell’s number 1').getByLabel('Highest').fill('2')
  await expect(editor.getByRole('status')).toContainText('a number is brought within its new range')
  await gm.click('Discard changes')

  await gm.click('Delete')
  await expect(gm.dialog).toContainText('Ona stays as a non-caster')
  await gm.click('Delete it')
  await expect.poll(() => gm.saved().state.games).toEqual({})
  await gm.app.close()

  const again = await launch()
  await again.play('undo')
  await again.expectMeter('Ona', 'Points', 9)
})

test('the empty board leads to the game editor', async ({ gm }) => {
  await gm.click('Make a game of your own')
  await expect(gm.page.getByRole('button', { name: 'New game' })).toBeVisible()
})

test('a failure reads as a miss, and is kept as a margin below 0', async ({ gm }) => {
  const [editor, trial] = await openGames(gm)
  await gm.click('New game')
  await gm.page.getByLabel('A cast needs a roll').check()
  const [failure, fumble] = [group(editor, 'outcome 2'), group(editor, 'outcome 3')]
  await expect(failure.getByLabel('When').locator(':checked')).toHaveText('the roll misses its target by')
  await failure.getByLabel('To', { exact: true }).fill('4')
  await gm.click('Add an outcome')
  await fumble.getByLabel('When').selectOption('misses')
  await fumble.getByLabel('From').fill('5')
  await expect(trial.getByRole('row', { name: /^Fumble/ })).toContainText('25%')
  await gm.click('Save')
  await expect
    .poll(() => Object.values(gm.saved().state.games)[0]?.outcomes.slice(1))
    .toMatchObject([
      { by: 'margin', from: -4, to: -1 },
      { by: 'margin', from: null, to: -5 },
    ])
})

test('a pool that nothing spends is pointed out, and a game with no spells leads to the library', async ({ gm }) => {
  const [editor] = await openGames(gm)
  await gm.click('New game')
  await gm.click('Add a pool')
  await expect(editor).toContainText('No cast spends from it yet')
  await gm.click('Add a step')
  await expect(editor).not.toContainText('No cast spends from it yet')
  await gm.click('Save')
  await gm.play('add Wren mygame', 'board')
  await gm.click('Teach spells…')
  await gm.click('Write one in the library')
  await expect(gm.page.getByRole('button', { name: 'New spell' })).toBeVisible()
})

test('a spell’s odds say that a critical is one of its successes', async ({ gm }) => {
  await gm.play('add Vex rolltocast bonus 2', 'teach Vex Stay', 'info vex stay')
  await expect(gm.dialog).toContainText('of which Critical Success 5%')
})
