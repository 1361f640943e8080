import { ARGOSA_PARTY } from '../../scripts/tables'
import { expect, test } from './console'

/** The GM's hands, and eyes on both screens. */
function atTheTable(gm, screen) {
  const onBoth = async (check) => {
    for (const page of [gm.page, screen]) await check(page)
  }
  const cardOn = (page, name) => page.getByRole('region', { name, exact: true })
  const submit = async () => {
    await gm.dialog.locator('button.primary').click()
    await expect(gm.dialog).toHaveCount(0)
  }
  return {
    onBoth,
    cardOn,
    /** Types in the open form's fields, ticks these names, and sends it. */
    async fillIn(fields, ticks = []) {
      for (const [label, text] of Object.entries(fields)) await gm.dialog.getByLabel(label, { exact: true }).fill(text)
      for (const name of ticks) await gm.dialog.getByRole('checkbox', { name }).check()
      await submit()
    },
    async cast(caster, spell, targets, dice) {
      await gm.spell(caster, spell).click()
      for (const target of targets) await gm.aimAt(target)
      await gm.showDice(...dice)
    },
    answer: (name) => gm.question.getByRole('button', { name }).click(),
    meters: (name, values) =>
      onBoth(async (page) => {
        for (const [label, value] of Object.entries(values))
          await expect(cardOn(page, name).getByRole('meter', { name: label })).toHaveAttribute(
            'aria-valuenow',
            `${value}`,
          )
      }),
    clockIs: (time) => onBoth((page) => expect(page.getByRole('status', { name: 'Game clock' })).toHaveText(time)),
    headlineIs: (text) => onBoth((page) => expect(cardOn(page, 'Result').getByRole('heading')).toHaveText(text)),
    async passTurnTo(round, side) {
      await gm.page.keyboard.press('Space')
      await onBoth(async (page) => {
        await expect(cardOn(page, 'Fight').locator('[aria-current]')).toHaveText(side)
        await expect(cardOn(page, 'Fight')).toContainText(`Round ${round}`)
      })
    },
  }
}

test('a party of five crawls a dungeon, fights, rests, keeps watches, travels and levels up', async ({ gm }) => {
  test.setTimeout(240_000)
  gm.page.setDefaultTimeout(10_000)
  await gm.resize(1366, 768)
  await gm.play(ARGOSA_PARTY, 'session start The Ossuary')
  const screen = await gm.openPlayersScreen()
  const { onBoth, cardOn, fillIn, cast, answer, meters, clockIs, headlineIs, passTurnTo } = atTheTable(gm, screen)
  async function hurt(names, amount) {
    await gm.choose('Party and foes', 'Deal damage…')
    await fillIn({ Amount: amount }, names)
  }

  await test.step('the dungeon', async () => {
    await gm.choose('Time', 'Start a timer…')
    await fillIn({ Name: 'Torch', 'How long': '1 hour' })
    await gm.choose('Time', 'Start a repeating timer…')
    await fillIn({ Name: 'Patrol' })
    await cast('Sela', 'Grave Candle', [], [12, 7])
    await meters('Sela', { Uses: 4, DDM: 2 })
    for (const time of ['08:10', '08:20', '08:30']) {
      await gm.click('+10 min')
      await clockIs(`Day 1, ${time}`)
    }
    await onBoth((page) => expect(page.getByRole('timer', { name: 'Torch' })).toContainText('30 min'))
    await onBoth((page) => expect(page.getByRole('timer', { name: 'Patrol' })).toContainText('10 min'))

    await gm.choose('Actions', 'Luck save…', gm.card('Kesta'))
    await fillIn({})
    await gm.showDice(9)
    await meters('Kesta', { Luck: 11 })
    await gm.choose('Timer actions', 'End now', gm.page.getByRole('listitem').filter({ hasText: 'Every 20' }))
    await onBoth((page) => expect(page.getByRole('timer', { name: 'Patrol' })).toHaveCount(0))
  })

  await test.step('the foes arrive', async () => {
    await gm.choose('Party and foes', 'Add foes…')
    await fillIn({ Name: 'Ghoul', 'How many': '4', 'Max HP': '11' })
    await gm.play('add Vex argosa level 4 int 15 hp 14 npc', 'teach Vex Hornet Word, Tide of Sleep')
    await gm.click('Start a fight')
    await expect(cardOn(screen, 'Fight')).toContainText('Round 1')
    await expect(screen.getByText(/Ghoul|Vex/)).toHaveCount(0)
    await gm.click('Reveal the foes')
    await meters('Ghoul 4', { HP: 11 })
    await expect(cardOn(screen, 'Vex')).not.toContainText('Hornet Word')
  })

  await test.step('round 1: a star falls, and two are put to sleep', async () => {
    await cast('Sela', 'The Unblinking Star', ['Ghoul 1', 'Ghoul 2'], [12, 8, 4, 5, 3])
    await answer('Failed')
    await gm.showDice(3)
    await headlineIs('Ghoul 1 is unconscious')
    await meters('Ghoul 2', { HP: 5 })
    await passTurnTo(1, 'The foes')
    await cast('Vex', 'Tide of Sleep', ['Borin', 'Nix'], [11, 6, 18, 19])
    await onBoth((page) => expect(cardOn(page, 'Nix')).toContainText('Tide of Sleep'))
  })

  await test.step('round 2: Borin is shaken awake, and the ghouls bite', async () => {
    await passTurnTo(2, 'The party')
    await gm.choose(/^Tide of Sleep/, 'End it for Borin', gm.card('Borin'))
    await onBoth((page) => expect(cardOn(page, 'Borin')).not.toContainText('Tide of Sleep'))
    await passTurnTo(2, 'The foes')
    await hurt(['Borin', 'Kesta'], '2d6')
    await gm.showDice(6, 4)
    await meters('Borin', { HP: 24 })
    await gm.choose('Actions', 'Add a condition…', gm.card('Kesta'))
    await fillIn({ Name: 'Paralysed', 'How long': '2 rounds' })
    await onBoth((page) => expect(cardOn(page, 'Kesta')).toContainText('Paralysed 2 rounds'))
  })

  await test.step('round 3: the Cultist spends Favour to heal', async () => {
    await passTurnTo(3, 'The party')
    await cast('Aldo', 'Mercy', ['Kesta'], [])
    await answer('Spend Favour')
    await expect(gm.question.getByRole('button', { name: 'Spend Favour' })).toHaveCount(0)
    await gm.showDice(19, 3)
    await meters('Kesta', { HP: 23 })
    await meters('Aldo', { Favour: 0, Uses: 3, DDM: 1 })
    await passTurnTo(3, 'The foes')
    await gm.card('Aldo').getByRole('button', { name: 'Lower HP' }).click()
    await meters('Aldo', { HP: 21 })
  })

  await test.step('round 4: a spell works, and costs Sela her voice', async () => {
    await passTurnTo(4, 'The party')
    await onBoth((page) => expect(cardOn(page, 'Kesta')).toContainText('Paralysed'))
    await cast('Sela', 'Hornet Word', ['Vex'], [12, 2, 5, 4, '30', '7 units', 1])
    await headlineIs('Stolen Voice')
    await meters('Vex', { HP: 5 })
    await meters('Sela', { Uses: 2, DDM: 1, Luck: 12 })
    await onBoth((page) => expect(cardOn(page, 'Sela').getByText('cannot cast', { exact: true })).toHaveCount(8))
    await passTurnTo(4, 'The foes')
    await onBoth((page) => expect(cardOn(page, 'Kesta')).not.toContainText('Paralysed'))
  })

  await test.step('rounds 5 and 6: the sorcerer falls, and his spell with him', async () => {
    await passTurnTo(5, 'The party')
    await hurt(['Vex', 'Ghoul 2'], '5')
    await onBoth((page) => expect(cardOn(page, 'Nix')).not.toContainText('Tide of Sleep'))
    await passTurnTo(5, 'The foes')
    await passTurnTo(6, 'The party')
    await hurt(['Ghoul 3', 'Ghoul 4'], '11')
    await gm.click('End the fight')
    await expect(gm.result).toContainText('after 6 rounds')
    for (const gone of ['Fight', 'Vex', 'Ghoul 1']) await onBoth((page) => expect(cardOn(page, gone)).toHaveCount(0))
  })

  await test.step('a Short Rest', async () => {
    await gm.choose('Ways to rest', 'Take a Short Rest')
    for (const [name, successes] of Object.entries({
      Sela: '2 successes',
      Aldo: '0 successes',
      Borin: '1 success',
      Kesta: '0 successes',
    })) {
      await expect(gm.question).toContainText(`${name}: Will checks`)
      await gm.click(successes)
    }
    await meters('Sela', { Uses: 4 })
    await meters('Borin', { HP: 29 })
  })

  await test.step('a night of watches, a week on the road, and a level', async () => {
    await gm.choose('Time', 'Wait until dusk')
    await clockIs('Day 1, 18:00')
    await expect(gm.spell('Sela', 'Hornet Word')).toHaveAccessibleName(/2 left today/)
    await gm.choose('Ways to rest', 'Keep watches…')
    await fillIn({}, ['Borin', 'Nix', 'Kesta'])
    await clockIs('Day 2, 06:00')
    await onBoth((page) => expect(cardOn(page, 'Sela')).toContainText('3 of each today'))

    await gm.choose('Time', 'Travel or downtime…')
    await fillIn({})
    await clockIs('Day 9, 06:00')

    await gm.choose('Actions', 'Level up…', gm.card('Aldo'))
    await fillIn({})
    await expect(gm.card('Aldo')).toContainText('Cultist 5')
    await meters('Aldo', { HP: 23 })
    await gm.choose('Actions', 'Level up', gm.card('Nix'))
    await gm.click('Add hit points…')
    await answer('4')
    await answer('Answer')
    await meters('Nix', { HP: 25 })
  })

  await gm.choose('Campaign and session', 'End the session')
  await expect(cardOn(gm.page, 'Recap')).toContainText('The Ossuary')
})
