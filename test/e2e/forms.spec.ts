import { join } from 'node:path'
import { expect, SELA, test, TOM } from './console'

const field = (gm, label) => gm.page.getByLabel(label, { exact: true })
const unsaved = (gm) => gm.page.getByText('Unsaved changes')

const box = (gm, name) => gm.dialog.getByRole('checkbox', { name, exact: true })
const preset = (gm, name) => gm.dialog.getByRole('button', { name, exact: true }).click()
const character = (gm, name) => Object.values(gm.saved().state.characters).find((each) => each.name === name)
const effects = (gm) => Object.values(gm.saved().state.effects)

const PARTY = [...SELA, 'add Borin hp 20', 'add Nix hp 14']

async function tick(gm, ...names) {
  for (const name of names) await box(gm, name).check()
}

async function openForm(gm, title) {
  await gm.play('?')
  await gm.dialog.getByRole('button').getByText(title, { exact: true }).click()
  await expect(gm.dialog).toHaveAccessibleName(title)
}

async function submit(gm) {
  await gm.dialog.locator('.primary').click()
  await expect(gm.dialog).toHaveCount(0)
}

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
  await field(gm, 'HP').fill('9')
  await field(gm, 'Game').selectOption('mystara')
  await field(gm, 'Arete').fill('4')
  await field(gm, 'Game').selectOption('')
  await expect(field(gm, 'Arete')).toHaveCount(0)
  await expect(field(gm, 'HP')).toHaveValue('9')
  await field(gm, 'Game').selectOption('mystara')
  await expect(field(gm, 'Arete')).toHaveValue('4')
  await field(gm, 'Game').selectOption('')
  await submit(gm)
  await gm.expectMeter('Borin', 'HP', 9)
})

test('the Add form makes a Cultist, a band of foes, and a caster of another game', async ({ gm }) => {
  await gm.play(SELA)
  await openForm(gm, 'Add a character')
  await field(gm, 'Name').fill('Aldo')
  await field(gm, 'Game').selectOption('argosa')
  await expect(field(gm, 'Int')).toHaveValue('15')
  await tick(gm, 'Cultist')
  await field(gm, 'Will').fill('16')
  await expect(field(gm, 'Int')).toBeHidden()
  await gm.dialog.getByText(/^More/).click()
  await expect(field(gm, 'Dex')).toHaveValue('')
  await field(gm, 'Str').fill('12')
  await field(gm, 'Str').fill('')
  await field(gm, 'A number of your own').fill('Torches')
  await gm.dialog.locator('.primary').click()
  await expect(gm.alert).toContainText('needs both a name and a value')
  await field(gm, 'Its value').fill('4')
  await submit(gm)
  const { values } = character(gm, 'Aldo')
  expect(values).toMatchObject({ cultist: true, will: 16, torches: 4 })
  expect(['int', 'dex', 'str'].filter((key) => key in values)).toEqual([])

  await openForm(gm, 'Add a character')
  await field(gm, 'Name').fill('Ghoul')
  await field(gm, 'How many').fill('3')
  await field(gm, 'Max HP').fill('11')
  await tick(gm, 'A foe, or another NPC')
  await submit(gm)
  await gm.expectMeter('Ghoul 3', 'HP', 11)

  await openForm(gm, 'Add a character')
  await field(gm, 'Name').fill('Ghoul')
  await expect(field(gm, 'Max HP')).toHaveValue('11')
  await field(gm, 'Name').fill('Tom')
  await field(gm, 'Game').selectOption('mystara')
  await submit(gm)
  await gm.expectMeter('Tom', 'Willpower', 5)
})

test('several are hurt, healed, stunned and freed by ticking their names', async ({ gm }) => {
  await gm.play(PARTY)
  await openForm(gm, 'Deal damage')
  await gm.dialog.locator('.primary').click()
  await expect(gm.alert).toHaveText('Tick at least one name.')
  await tick(gm, 'Borin', 'Nix')
  await preset(gm, '1d6')
  await submit(gm)
  await gm.play('5')
  await openForm(gm, 'Heal')
  await gm.click('Tick all of the party')
  await preset(gm, '2')
  await submit(gm)
  await gm.expectMeter('Borin', 'HP', 17)
  await gm.expectMeter('Nix', 'HP', 11)

  await openForm(gm, 'Start a timer')
  await field(gm, 'Name').fill('Stunned')
  await tick(gm, 'Borin', 'Nix')
  await submit(gm)
  await openForm(gm, 'End a timer')
  await expect(gm.dialog.getByRole('checkbox')).toHaveCount(2)
  await tick(gm, 'Nix')
  await submit(gm)
  expect(effects(gm)).toMatchObject([{ name: 'Stunned', targets: [{ name: 'Borin' }] }])
})

test('a patrol, a secret roll, a wait and a night of watches are all set by mouse', async ({ gm }) => {
  await gm.play(PARTY, 'dice auto')
  await openForm(gm, 'Roll dice or a table')
  await field(gm, 'Or a table').selectOption({ label: 'Divine Rebuke' })
  await field(gm, 'It happens to').selectOption({ label: 'Borin' })
  await preset(gm, '2d6')
  await tick(gm, 'Keep it from the players')
  await submit(gm)
  await expect(gm.log).toContainText('2d6 comes to')

  await openForm(gm, 'Move the clock')
  await preset(gm, '1 hour')
  await preset(gm, 'dusk')
  await submit(gm)
  await expect(gm.clock).toHaveText('Day 1, 18:00')

  await openForm(gm, 'Keep watches')
  await tick(gm, 'Nix', 'Sela', 'Borin')
  await expect(gm.dialog).toContainText('Nix from 18:00, Sela from 22:00 and Borin from 02:00')
  await submit(gm)
  await expect(gm.clock).toHaveText('Day 2, 06:00')

  await openForm(gm, 'Start a timer')
  await field(gm, 'Name').fill('Patrol')
  await preset(gm, '20 minutes')
  await field(gm, 'Each time, roll on').selectOption({ label: 'Divine Rebuke' })
  await submit(gm)
  expect(effects(gm)).toMatchObject([{ name: 'Patrol', recurs: { table: 'argosa-rebuke' } }])
})

test('a save, a level, an edit, a new spell, a rest, a sleep and an initiative go through their forms', async ({
  gm,
}) => {
  await gm.play(PARTY, 'dice auto')
  await openForm(gm, 'Luck save')
  await tick(gm, 'Borin')
  await submit(gm)
  await expect(gm.log).toContainText(/Borin.*save/)

  await openForm(gm, 'Add or change a spell')
  await field(gm, 'Name').fill('Bolt')
  await field(gm, 'Damage').fill('4d6')
  await field(gm, 'Save').selectOption('half')
  await submit(gm)
  await openForm(gm, 'Level up')
  await field(gm, 'Character').selectOption({ label: 'Sela' })
  await expect(box(gm, 'Bolt')).toHaveAccessibleDescription(/Damage: 4d6 · Save: For half/)
  await tick(gm, 'Bolt')
  await submit(gm)
  await expect(gm.spell('Sela', 'Bolt')).toBeVisible()

  await openForm(gm, 'Edit a character')
  await field(gm, 'Character').selectOption({ label: 'Nix' })
  await gm.dialog.getByLabel('HP', { exact: true }).fill('3')
  await submit(gm)
  await gm.expectMeter('Nix', 'HP', 3)
  expect(character(gm, 'Nix').values).not.toHaveProperty('dex')

  await openForm(gm, 'Sleep')
  await preset(gm, 'noon')
  await tick(gm, 'Borin')
  await submit(gm)
  await expect(gm.log).toContainText('sleeps for 4 hours, with Borin on watch')

  await openForm(gm, 'Rest')
  await expect(field(gm, 'Kind of rest')).toHaveValue('short')
  await field(gm, 'Kind of rest').selectOption('long')
  await submit(gm)
  await gm.expectMeter('Nix', 'HP', 14)

  await gm.play(TOM)
  await openForm(gm, 'Initiative')
  await tick(gm, 'Tom')
  await field(gm, 'Initiative, if already rolled').fill('4')
  await submit(gm)
  await expect(gm.log).toContainText('Tom acts on 4')
})

test('Teach says what each spell is, is searched by it, and leaves out what cannot be learnt', async ({ gm }) => {
  await gm.play(PARTY)
  await openForm(gm, 'Teach spells')
  await expect(box(gm, 'Borrowed Face')).toHaveAccessibleDescription(/You wear the face.*Duration: 1 h/)
  await expect(box(gm, 'Kneel')).toHaveCount(0)
  await field(gm, 'Search the spells').fill('breathes water')
  await expect(box(gm, 'Borrowed Face')).toHaveCount(0)
  await tick(gm, 'Eel’s Gift')
  await submit(gm)
  await expect(gm.spell('Sela', 'Eel’s Gift')).toBeVisible()
})

test('Help and Settings keep to the game in play, and follow it when it changes', async ({ gm }) => {
  await gm.play(SELA, '?')
  await expect(gm.dialog).toContainText('cast Sela Veil')
  await expect(gm.dialog).not.toContainText(/Mystara|Meditate|Tom|Mira|reversed|successes/)
  await gm.click('Close')
  await gm.play('settings')
  const groups = gm.page.getByRole('main').getByRole('heading', { level: 2 })
  await expect(groups).toHaveText(['Time', 'Calendar', 'Argosa', 'This computer'])
  await gm.play(TOM)
  await expect(groups).toHaveText(['Time', 'Calendar', 'Argosa', 'Mystara', 'This computer'])
})

test('the calendar’s months and first day are changed in any order, with today’s date shown', async ({ gm }) => {
  const today = gm.page.getByRole('status', { name: 'Today' })
  await gm.play(SELA, 'settings')
  await field(gm, 'The campaign’s first day').fill('12 Thaw 1024')
  await field(gm, 'Months').focus()
  await expect(today).toContainText('Not saved yet')
  await field(gm, 'Months').fill('Frost 30, Thaw 31')
  await expect(today).toHaveText('Today is 12 Thaw 1024')
  await gm.bar.focus()
  await expect(gm.clock).toHaveText('12 Thaw 1024, 08:00')

  await field(gm, 'Months').fill('Seed 40, Harvest 40')
  await field(gm, 'The campaign’s first day').fill('35 Harvest 7')
  await gm.bar.focus()
  await expect(gm.clock).toHaveText('35 Harvest 7, 08:00')
  await gm.play('undo')
  await expect(field(gm, 'Months')).toHaveValue('Frost 30, Thaw 31')
  await gm.click('Just count the days')
  await expect(gm.clock).toHaveText('Day 1, 08:00')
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

test('a rest that its form has previewed is not asked about again, but one of a rolled length is', async ({ gm }) => {
  await gm.play(PARTY)
  await gm.choose('Ways to rest', 'Sleep for a while…')
  await expect(gm.dialog.getByRole('status')).toContainText('Until Day 1, 12:00')
  await submit(gm)
  await expect(gm.clock).toHaveText('Day 1, 12:00')
  await gm.click('Undo')
  await expect(gm.clock).toHaveText('Day 1, 08:00')
  await expect(gm.question).toHaveCount(0)

  await gm.click('Auto dice')
  await gm.choose('Ways to rest', 'Sleep for a while…')
  await field(gm, 'How long').fill('1d6 hours')
  await submit(gm)
  await expect(gm.question).toContainText(/Sleep for \d h\?/)
})

test('a form is called what its menu item is', async ({ gm }) => {
  await gm.play(PARTY)
  for (const title of ['Add to the party', 'Add foes', 'Add a condition']) {
    await gm.choose('Party and foes', `${title}…`)
    await expect(gm.dialog).toHaveAccessibleName(title)
    await expect(gm.dialog.locator('.primary')).toHaveText(title)
    await gm.click('Cancel')
  }
})
