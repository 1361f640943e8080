import { once } from 'node:events'
import { BLADE_PARTY } from '../../scripts/tables'
import { expect, MIRA, SELA, test, TOM } from './console'

test('an evening with a caster of each game survives a kill, and its last cast can still be undone', async ({
  launch,
}) => {
  const gm = await launch()
  await expect(gm.bar).toBeFocused()
  await gm.play(MIRA, TOM, SELA)
  await expect(gm.spell('Mira', 'Adhere')).toHaveAccessibleName(/^Adhere difficulty 1 until it fails 72%$/)

  await gm.play('mira adhere 4 4', 'mira adhere 4 4')
  await expect(gm.question).toContainText(/Force the spell\?.*kills: 0%/)
  await gm.play('y', '3')
  await gm.expectMeter('Mira', 'Stamina', 3)
  await gm.play('mira adhere 6 6 4 2')
  await expect(gm.spell('Mira', 'Adhere')).toHaveAccessibleName(/difficulty 3 base 1 locked/)
  await expect(gm.card('Mira')).toContainText('Mind Drained 2 h')

  await gm.play('sela veil 8 2')
  await expect(gm.spell('Sela', 'Veil')).toHaveAccessibleName(/1 left.* 80%/)
  await gm.expectMeter('Sela', 'DDM', 2)
  await gm.play('+59m', '+30s')
  await expect(gm.clock).toHaveText('Day 1, 08:59:30')
  await expect(gm.timer('Veil')).toContainText('30 s')
  await gm.play('+30s')
  await expect(gm.timer('Veil')).toHaveCount(0)
  await expect(gm.page.getByText('Ended: Veil (Sela)')).toBeVisible()
  await expect(gm.bar).toBeFocused()

  await gm.play('sleep 8h')
  await expect(gm.question).toContainText('difficulty resets for Adhere')
  await gm.play('', 'cast Tom Web 2 5 7 9 10')
  await expect(gm.log).toContainText('Range 30 ft')
  await gm.expectMeter('Tom', 'Willpower', 4)

  const process = gm.app.process()
  await Promise.all([
    once(process, 'exit'),
    gm.app.evaluate(() => globalThis.process.kill(globalThis.process.pid, 'SIGKILL')).catch(() => {}),
  ])
  const again = await launch({ campaign: undefined })
  await again.expectMeter('Tom', 'Willpower', 4)
  await expect(again.spell('Mira', 'Adhere')).toHaveAccessibleName(/difficulty 1 locked/)
  await again.play('undo')
  await again.expectMeter('Tom', 'Willpower', 5)
  await expect(again.timer('Web')).toHaveCount(0)
})

test('bad input names its cause, changes nothing and leaves the line to correct', async ({ gm }) => {
  await gm.play(MIRA, TOM, 'add Tomas', 'teach Mira Knit', 'mira knit 5 6', 'n')
  const before = gm.saved()
  const cases = {
    'mira adhere 7 1': /d6 cannot show 7/,
    'tom web 2 5 7 9': /5 dice.*4 were/,
    'zed web': /“zed”/,
    'hurt to 1': /Tom or Tomas/,
    'mira knit': /Knit is locked/,
    '+-5m': /negative/,
  }
  for (const [line, cause] of Object.entries(cases)) {
    await gm.type(line)
    await expect(gm.alert).toContainText(cause)
    await expect(gm.bar).toHaveValue(line)
  }
  expect(gm.saved()).toEqual(before)
})

test('a line refused after the GM has typed on stays in sight', async ({ gm }) => {
  await gm.play(TOM)
  await gm.bar.evaluate((box) => {
    for (const line of ['tom web 2 5', 'hurt Tom 1']) {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(box, line)
      box.dispatchEvent(new Event('input', { bubbles: true }))
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
    }
  })
  await gm.expectMeter('Tom', 'Wounds', 1)
  await expect(gm.alert).toContainText(/“tom web 2 5” was not done.*5 dice/)
  await gm.click('Dismiss')
  await expect(gm.alert).toHaveCount(0)
})

test('a whole evening needs no mouse', async ({ launch, campaign }) => {
  const gm = await launch({ campaign: undefined })
  const { keyboard } = gm.page
  const type = async (...lines) => {
    for (const line of lines.flat()) await keyboard.type(`${line}\n`)
  }
  await gm.pick(campaign)
  await expect(gm.page.getByRole('button', { name: /^New campaign/ })).toBeFocused()
  await keyboard.press('Enter')
  await expect(gm.bar).toBeFocused()
  await type(MIRA, TOM, 'session start')

  await keyboard.type('to')
  await expect(gm.page.getByRole('option', { name: /Tom/ })).toBeVisible()
  await keyboard.press('Tab')
  await keyboard.type('w')
  await expect(gm.page.locator('.preview')).toContainText(/Tom casts Web.*Success 76%.*Botch 8%/)
  await keyboard.press('Tab')
  await type('3s')
  await gm.expectMeter('Tom', 'Willpower', 4)
  await keyboard.press('ArrowUp')
  await expect(gm.bar).toHaveValue('Tom Web 3s')
  await keyboard.press('Escape')

  await type('mira adhere', '5 6')
  await expect(gm.question).toContainText('Force')
  await keyboard.press('Backspace')
  await expect(gm.question).toContainText('Roll 2d6')
  await keyboard.press('Alt+p')
  await type('hurt mira 2', 'resume', '=5')
  await expect(gm.spell('Mira', 'Adhere')).toHaveAccessibleName(/difficulty 2/)
  await keyboard.press('ControlOrMeta+z')
  await expect(gm.spell('Mira', 'Adhere')).toHaveAccessibleName(/difficulty 1/)
  await keyboard.press('ControlOrMeta+Shift+z')
  await type('mira adhere')
  await expect(gm.question).toBeVisible()
  await keyboard.press('Escape')
  await expect(gm.question).toHaveCount(0)

  await gm.spell('Mira', 'Adhere').focus()
  await keyboard.press('F2')
  await expect(gm.dialog).toContainText(/earlier cast.*Exact odds/)
  await keyboard.press('Escape')
  await expect(gm.bar).toBeFocused()
  await keyboard.press('?')
  await expect(gm.dialog).toContainText('meditate Tom, Benny 3h')
  await keyboard.press('Escape')
  await expect(gm.bar).toBeFocused()
  await type('sleep 8h', '', 'session end')
  await expect(gm.page.getByRole('region', { name: 'Recap' })).toContainText('2 spells were cast and 2 worked')
  await expect(gm.bar).toBeFocused()
})

test('a whole evening needs no typed command', async ({ gm }) => {
  const { page } = gm
  const submit = () => gm.dialog.locator('button.primary').click()
  await gm.click('Add a caster of Mystara')
  await page.getByLabel('Name').fill('Tom')
  await page.getByLabel('Arete').fill('3')
  await submit()
  await gm.click('Teach spells…')
  await page.getByRole('checkbox', { name: 'Web' }).check()
  await submit()

  await gm.spell('Tom', 'Web').click()
  for (const face of [2, 5, 7, 9, 10]) await gm.click(`Die showing ${face}`)
  await expect(gm.timer('Web')).toContainText('Strength 3')
  await gm.choose('Timer actions', 'Weaken…')
  await page.getByLabel('Successes to take off').fill('3')
  await submit()
  await expect(gm.timer('Web')).toHaveCount(0)

  await gm.card('Tom').getByRole('button', { name: 'Details' }).click()
  await gm.click('Begin in combat…')
  await page.getByLabel(/^Initiative/).fill('4')
  await submit()
  await gm.choose('Actions', 'Deal damage…', gm.card('Tom'))
  await page.getByLabel('Amount').fill('2')
  await submit()
  await gm.click('Roll')
  await expect(gm.question).toContainText(/4d10 at difficulty 8/)
  await gm.click('Roll 4d10')
  await expect(gm.log).toContainText('2 wounds while casting')
  await gm.click('Undo')
  await gm.click('Abandon')

  await gm.click('Auto dice')
  await gm.spell('Tom', 'Web').click()
  await expect.poll(() => gm.saved().log.at(-1).kind).toBe('cast')
  await gm.click('Undo')
  await gm.choose('Actions', 'Edit…', gm.card('Tom'))
  await page.getByLabel('Name').fill('Thomas')
  await gm.dialog.getByLabel('Willpower', { exact: true }).fill('1')
  await submit()
  await gm.click('+10 min')
  await gm.click('Rest')
  await gm.click('Yes')
  await expect(gm.clock).toHaveText('Day 1, 16:10')
  await gm.expectMeter('Thomas', 'Willpower', 2)
  await gm.choose('Campaign and session', 'End the session')
  await expect(page.getByRole('region', { name: 'Recap' })).toBeVisible()
})

test('a refused cast can be pushed through with one click, and is logged as an override', async ({ gm }) => {
  await gm.play(MIRA, 'lock Mira Adhere')
  await gm.spell('Mira', 'Adhere').click()
  await gm.click('Do it anyway')
  await gm.play('2 2')
  expect(gm.saved().log.at(-1)).toMatchObject({ kind: 'cast', override: true })
})

test('house rules are set on the settings screen', async ({ gm }) => {
  await gm.play(TOM, 'settings')
  await gm.page.getByLabel('A botch costs').selectOption({ label: '1 Willpower per die' })
  await gm.page.getByLabel('Seconds in a round').fill('20')
  await gm.page.keyboard.press('Enter')
  await gm.play('board', 'tom fireball 1 1 2 5 5', '+2r')
  await gm.expectMeter('Tom', 'Wounds', 0)
  await expect(gm.clock).toHaveText('Day 1, 08:00:40')
})

test('a healing spell on an ally takes two clicks besides its dice, and its target can be changed afterwards', async ({
  gm,
}) => {
  await gm.play(BLADE_PARTY, 'hurt Borin, Nix 6')
  await gm.spell('Mira', 'Knit').click()
  await gm.aimAt('Borin')
  await gm.showDice(2, 3, 4)
  await gm.expectMeter('Borin', 'Stamina', 7)
  await expect(gm.result).toContainText(/sews itself shut.*Borin: Stamina 3 → 7.*Difficulty 2/)

  await gm.aimAt('Nix')
  await gm.expectMeter('Nix', 'Stamina', 5)
  await gm.result.getByRole('button', { name: 'Borin' }).click()
  await gm.expectMeter('Borin', 'Stamina', 3)
  await gm.result.getByRole('button', { name: 'Nix' }).click()
  await gm.expectMeter('Nix', 'Stamina', 1)
  await expect(gm.spell('Mira', 'Knit')).toHaveAccessibleName(/difficulty 3 base 2/)
})

test('one click lowers or raises a meter', async ({ gm }) => {
  await gm.play(SELA)
  await gm.click('Lower Luck')
  await gm.click('Lower Luck')
  await gm.expectMeter('Sela', 'Luck', 10)
  await gm.click('Raise Luck')
  await gm.expectMeter('Sela', 'Luck', 11)
  await expect(gm.page.getByRole('button', { name: 'Lower DDM' })).toBeDisabled()
})

test('a d100 is entered as tens and units, in either order, and two zeros are 100', async ({ gm }) => {
  for (const [faces, total] of [
    [['40', '3 units'], 43],
    [['7 units', '00'], 7],
    [['00', '0 units'], 100],
  ]) {
    await gm.choose('Roll dice', 'Roll d100')
    await gm.showDice(...faces)
    await expect(gm.result.getByRole('heading')).toHaveText(`1d100 comes to ${total}`)
  }
})

test('a fight by initiative: everyone’s number in one go, one key for the turn, and a count of successes', async ({
  gm,
}) => {
  const current = gm.fight.locator('[aria-current]')
  await gm.play(TOM, 'add Borin', 'add Orc x3 npc')
  await gm.click('Start a fight')
  await gm.fight.getByRole('button', { name: /^Initiative for everyone/ }).click()
  for (const [name, number] of Object.entries({ 'Every Orc': '3', Tom: '6', Borin: '5', 'Orc 3': '1' }))
    await gm.question.getByLabel(name, { exact: true }).fill(number)
  await gm.page.keyboard.press('Enter')
  await expect(gm.fight.getByRole('listitem')).toHaveText(['6 Tom', '5 Borin', '3 Orc 1', '3 Orc 2', '1 Orc 3'])
  await expect(gm.card('Tom').getByRole('img', { name: 'their turn' })).toBeVisible()

  await gm.play('begin Tom Web')
  await gm.page.keyboard.press('Space')
  await expect(current).toContainText('Borin')
  await expect(gm.page.getByRole('img', { name: 'their turn' })).toHaveCount(2)
  await gm.page.keyboard.type('note a b')
  await expect(gm.bar).toHaveValue('note a b')
  await gm.page.keyboard.press('Escape')

  await gm.choose(/^Turn of .*Web/, 'Roll', gm.fight)
  await expect(gm.question).toContainText('5d10')
  await gm.click('3 successes')
  await expect(gm.timer('Web')).toContainText('Strength 3')
  await expect(current).toContainText('Borin')
})

test('a condition is on each victim’s card, has one timer, and ends for one of them from their card', async ({
  gm,
}) => {
  await gm.play(BLADE_PARTY, 'fight', 'timer Stunned 3r on Borin, Nix')
  await expect(gm.page.getByRole('timer', { name: 'Stunned' })).toHaveCount(1)
  await expect(gm.card('Nix')).toContainText('Stunned 3 rounds')
  await gm.choose(/^Stunned/, 'End it for Nix', gm.card('Nix'))
  await expect(gm.card('Nix')).not.toContainText('Stunned')
  await expect(gm.card('Borin')).toContainText('Stunned 3 rounds')
})

test('a mishap is the result’s heading, and none of its text is cut off', async ({ gm }) => {
  await gm.resize(1280, 650)
  await gm.play(BLADE_PARTY, 'mira second 6 6 6 4')
  await expect(gm.result.getByRole('heading')).toHaveText('Unstable Energy')
  await expect(gm.result.getByText(/^The caster crackles.*successful cast/)).toBeInViewport({ ratio: 1 })
  await expect(gm.result.getByText(/Difficulty 2/)).toBeInViewport({ ratio: 1 })
})

test('questions put off until later are listed in full, and each can be resumed', async ({ gm }) => {
  await gm.play(TOM, 'tom web', 'park', 'tom fireball', 'park', 'roll 2d6', 'park')
  await gm.choose('Resume one of 3 questions', /^Tom casts Fireball/)
  await expect(gm.question).toContainText('Tom casts Fireball')
})

test('every item of the top bar’s menus opens its form or does its work', async ({ gm }) => {
  await gm.play(SELA, 'add Borin hp 9')
  for (const menu of ['Time', 'Ways to rest', 'Party and foes', 'Roll dice']) {
    await gm.click(menu)
    await expect(gm.page.getByRole('menuitem').first()).toBeFocused()
    const items = await gm.page.getByRole('menuitem').allInnerTexts()
    expect(items.length).toBeLessThan(10)
    await gm.page.keyboard.press('Escape')
    for (const item of items) {
      const logged = gm.saved().log.length
      await gm.choose(menu, item)
      if (item.endsWith('…')) await expect(gm.dialog, item).toBeVisible()
      else await expect.poll(async () => gm.saved().log.length > logged || gm.question.isVisible(), item).toBe(true)
      await gm.page.keyboard.press('Escape')
      await expect(gm.dialog.or(gm.question)).toHaveCount(0)
    }
  }
})
