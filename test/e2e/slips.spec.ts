import { expect, MIRA, test, TOM } from './console'

const face = (gm, number) => gm.page.getByRole('button', { name: `Die showing ${number}`, exact: true })
const button = (gm, name) => gm.page.getByRole('button', { name, exact: true })
const casts = (gm) => gm.log.getByText(/ casts /)

/** Two clicks that the system counts as a double one, with the finger resting this long between them. */
async function clickTwice(gm, locator, pause) {
  await locator.hover()
  for (const clickCount of [1, 2]) {
    await gm.page.mouse.down({ clickCount })
    await gm.page.mouse.up({ clickCount })
    if (clickCount === 1) await gm.page.waitForTimeout(pause)
  }
}

/** Commands are carried out in order, so once this note shows, nothing clicked before it is still to come. */
async function settle(gm) {
  await gm.page.evaluate(() => window.spellwarden.call('play:command', { verb: 'note', args: { text: 'Settled' } }))
  await expect(gm.log).toContainText('Settled')
}

/** Leaves “who is caught?” open, with the whole party to choose from. */
async function askWhoIsCaught(gm) {
  await gm.play(MIRA, 'teach Mira Cinder Dart', 'add Borin', 'add Kesta', 'mira cinder 2 3 1 2', 'apply')
  await expect(victim(gm, 'Borin')).toBeVisible()
}
const victim = (gm, name) => gm.question.getByRole('button', { name })

test('a double click, quick or slow, casts once with Auto dice', async ({ gm }) => {
  await gm.play(TOM, 'dice auto')
  await gm.spell('Tom', 'Web').dblclick()
  await expect(casts(gm)).toHaveCount(1)
  await gm.play('undo')
  await clickTwice(gm, gm.spell('Tom', 'Web'), 350)
  await settle(gm)
  await expect(casts(gm)).toHaveCount(1)
})

test('a double click enters one die, and two deliberate clicks enter two', async ({ gm }) => {
  await gm.play(MIRA, 'mira adhere')
  await face(gm, 4).dblclick()
  await expect(gm.bar).toHaveValue('4 ')
  await face(gm, 1).click()
  await expect(gm.result.locator('.die')).toHaveText(['4', '1'])

  await gm.play('undo', 'mira adhere')
  await face(gm, 4).click()
  await face(gm, 4).click()
  await expect(gm.result.locator('.die')).toHaveText(['4', '4'])

  await gm.play('undo', 'mira adhere')
  await clickTwice(gm, face(gm, 3), 300)
  await expect(gm.result.locator('.die')).toHaveText(['3', '3'])
})

test('a double click presses a clock button or a switch once, and two deliberate clicks twice', async ({ gm }) => {
  await gm.play(TOM)
  await button(gm, '+10 min').dblclick()
  await button(gm, 'Auto dice').dblclick()
  await settle(gm)
  await expect(gm.clock).toHaveText('Day 1, 08:10')
  await expect(button(gm, 'Auto dice')).toHaveAttribute('aria-pressed', 'true')
  await gm.click('+10 min')
  await gm.click('+10 min')
  await clickTwice(gm, button(gm, '+1 hour'), 300)
  await expect(gm.clock).toHaveText('Day 1, 10:30')
  await button(gm, 'Time').dblclick()
  await expect(gm.page.getByRole('menu')).toBeVisible()
})

test('the second half of a double click does not press what has just appeared', async ({ gm }) => {
  await gm.play(MIRA, 'mira adhere 5 6')
  await gm.question.getByRole('button', { name: /^Yes/ }).click()
  await face(gm, 1).hover()
  await gm.page.mouse.down({ clickCount: 2 })
  await gm.page.mouse.up({ clickCount: 2 })
  await gm.play('3')
  await gm.expectMeter('Mira', 'Stamina', 3)
})

test('a double click still selects a word', async ({ gm }) => {
  await gm.bar.fill('note')
  await gm.bar.dblclick({ position: { x: 10, y: 15 } })
  await gm.page.keyboard.type('x')
  await expect(gm.bar).toHaveValue('x')
})

test('Enter after one clicked die adds nothing, and keys finish what the mouse began', async ({ gm }) => {
  const { keyboard } = gm.page
  await gm.play(MIRA, 'mira adhere')
  await face(gm, 4).click()
  await keyboard.press('Enter')
  await expect(gm.alert).toContainText('2 dice')
  await keyboard.type('1\n')
  await expect(gm.result.locator('.die')).toHaveText(['4', '1'])

  await gm.play('undo', 'mira adhere')
  await keyboard.type('2')
  await face(gm, 3).click()
  await expect(gm.result.locator('.die')).toHaveText(['2', '3'])
  await expect(gm.bar).toHaveValue('')
})

test('the main button takes what was typed, as Enter does', async ({ gm }) => {
  await gm.play(MIRA, 'mira adhere')
  await gm.page.keyboard.type('2 3')
  await gm.click('Roll 2d6')
  await expect(gm.result.locator('.die')).toHaveText(['2', '3'])
})

test('a double click makes one sample campaign, and casts nothing on its board', async ({ launch }) => {
  const gm = await launch({ campaign: undefined })
  await clickTwice(gm, gm.page.getByRole('button', { name: /^Sample campaign/ }), 0)
  await gm.play('campaign')
  await expect(gm.dialog).toBeVisible()
  await expect(gm.dialog.getByText('Recent')).toHaveCount(0)
  await expect(gm.question).toHaveCount(0)
})

test('dice entered for one question never reach another', async ({ gm }) => {
  await gm.play(MIRA, TOM)
  for (const leave of [() => gm.click('Cancel'), () => gm.click('Later'), () => gm.spell('Tom', 'Web').click()]) {
    await gm.spell('Mira', 'Adhere').click()
    await face(gm, 4).click()
    await expect(gm.bar).toHaveValue('4 ')
    await leave()
    await expect(gm.bar).toHaveValue('')
  }
})

test('Enter after ticking a victim takes him, with those who are typed', async ({ gm }) => {
  await askWhoIsCaught(gm)
  await victim(gm, 'Borin').dblclick()
  await gm.page.keyboard.type('kes')
  await expect(victim(gm, 'Kesta')).toHaveAttribute('aria-pressed', 'true')
  await victim(gm, 'Mira').click()
  await victim(gm, 'Mira').click()
  await gm.page.keyboard.press('Enter')
  await expect(gm.question).toHaveCount(0)
  for (const name of ['Borin', 'Kesta']) await gm.expectMeter(name, 'Stamina', 3)
  await gm.expectMeter('Mira', 'Stamina', 6)
})

test('Escape cancels the question wherever the last click fell, but first closes a menu', async ({ gm }) => {
  const { keyboard } = gm.page
  await gm.play(MIRA)
  for (const spot of [face(gm, 4), gm.clock, gm.log, gm.question.locator('.prompt')]) {
    await gm.play('mira adhere')
    await spot.click()
    await keyboard.press('Escape')
    await expect(gm.question).toHaveCount(0)
  }
  await gm.play('mira adhere')
  await gm.click('Time')
  await expect(gm.page.getByRole('menuitem').first()).toBeFocused()
  await keyboard.press('Escape')
  await expect(gm.page.getByRole('menu')).toHaveCount(0)
  await keyboard.type('2 ')
  await gm.clock.click()
  await keyboard.type('3')
  await gm.clock.click()
  await keyboard.press('Enter')
  await expect(gm.result.locator('.die')).toHaveText(['2', '3'])
})

test('Enter does not press again the button that was last clicked', async ({ gm }) => {
  await gm.play('library')
  await gm.click('Tables')
  await gm.click('New table')
  await gm.click('Add a row')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.locator('.table-row')).toHaveCount(2)
})

test('a cast moves no spell of a long list, even when it brings a mishap', async ({ gm }) => {
  const names = Array.from({ length: 8 }, (_, n) => `Working${n}`)
  await gm.play(MIRA, TOM, 'add Borin', 'add Kesta')
  await gm.play(
    names.map((name) => `spell ${name} blade`),
    `teach Mira ${names.join(', ')}`,
  )
  const places = () =>
    gm
      .card('Mira')
      .locator('.spell-name')
      .evaluateAll((rows) => rows.map((row) => [row.textContent, row.getBoundingClientRect().y]))
  await gm.spell('Mira', 'Adhere').hover()
  const before = await places()
  await gm.play('mira working2 2 2', 'mira working7 2 2', 'mira adhere 6 6 6 5')
  await expect(gm.card('Mira')).toContainText('Mind Drained')
  expect(await places()).toEqual(before)
})

test('dice, clock buttons and timers stay put under the pointer', async ({ gm }) => {
  await gm.play(TOM, 'timer Torch 1h', 'downtime 100d', 'timer Lamp 5h')
  const round = await button(gm, '+ Round').boundingBox()
  await gm.click('+ Round')
  await expect(gm.clock).toHaveText(/:\d\d:\d\d$/)
  expect(await button(gm, '+ Round').boundingBox()).toEqual(round)

  await gm.timer('Lamp').hover()
  const lamp = await gm.timer('Lamp').boundingBox()
  await gm.play('timer Fuse 1m', 'timer Candle 1h', '+2m')
  expect(await gm.timer('Lamp').boundingBox()).toEqual(lamp)

  await gm.play('tom web')
  const ten = await face(gm, 10).boundingBox()
  for (const number of [2, 5, 7]) await face(gm, number).click()
  await gm.page.keyboard.press('Enter')
  await expect(gm.alert).toBeVisible()
  expect(await face(gm, 10).boundingBox()).toEqual(ten)
})

test('a refused or half-typed line gives way to later results', async ({ gm }) => {
  await gm.play(TOM)
  await gm.type('zed web')
  await gm.click('+10 min')
  await expect(gm.result).toContainText('10 min')
  await expect(gm.bar).toHaveValue('')

  await gm.bar.fill('note The door was')
  await gm.click('+1 hour')
  await expect(gm.result).toContainText('1 h')
  await expect(gm.bar).toHaveValue('note The door was')

  await gm.spell('Tom', 'Web').click()
  await expect(gm.bar).toHaveValue('')
  await gm.play('3s')
  await gm.bar.press('ArrowUp')
  await expect(gm.bar).toHaveValue('note The door was')
})

test('choosing a target moves no name, before the roll or after it, and a meter stays put as it empties', async ({
  gm,
}) => {
  await gm.play(MIRA, 'teach Mira Cinder Dart', 'add Borin stamina 1 health 1', 'add Kesta', 'mira cinder')
  const kesta = gm.page.locator('.name-chips').getByRole('button', { name: 'Kesta' })
  const place = await kesta.boundingBox()
  await gm.aimAt('Mira')
  expect(await kesta.boundingBox()).toEqual(place)
  await gm.showDice(2, 3, 1, 2)
  await expect(gm.result).toBeVisible()
  expect(await kesta.boundingBox()).toEqual(place)

  const lower = gm.card('Borin').getByRole('button', { name: 'Lower Health' })
  const stepper = await lower.boundingBox()
  await lower.click()
  await expect(gm.card('Borin')).toContainText('dead')
  expect(await lower.boundingBox()).toEqual(stepper)
})
