import { expect, test } from 'vitest'
import { catalogueOf } from '../../electron/app/play/catalogue'
import { formFor, respondToForm } from '../../electron/app/play/form-view'
import { assist } from '../../electron/app/play/previews'
import { verbsOf } from '../../electron/app/play/requests'
import { readLine } from '../../electron/language/line'
import { rules } from '../../electron/rules'
import { parseTimeOfDay } from '../../electron/rules/notation/calendar'
import { parseDuration, parseSpan } from '../../electron/rules/notation/duration'
import { MIRA, Scenario, SELA, TOM } from '../support/scenario'

const VERBS = verbsOf(rules)
const TABLES = { Argosa: SELA, Mystara: TOM, 'Blade and Spell': MIRA }

const table = (...lines) => new Scenario().type(...lines)
const idOf = (game, name) => Object.values(game.state.characters).find((each) => each.name === name).id
const form = (game, verb, args = {}) => formFor(game.setting, game.campaign, { verb, args })
const submit = (game, verb, args) => respondToForm(game.setting, game.campaign, { verb, args })
const completions = (game, line) => assist(game.setting, game.campaign, line).completions.map(({ label }) => label)
const labels = (choices) => choices.map(({ label }) => label)

test('every game is shown until one is in play', () => {
  expect(catalogueOf(table().world, VERBS).shown).toEqual(rules.games.map(({ id }) => id))
  const { shown, verbs } = catalogueOf(table(SELA).world, VERBS)
  expect(shown).toEqual(['argosa'])
  const games = verbs.flatMap((verb) => [verb, ...verb.params]).flatMap(({ game }) => game ?? [])
  expect([...new Set(games)]).toEqual(['argosa'])
})

test('completions and advice keep to the game in play', () => {
  const game = table(SELA)
  expect(completions(game, 'me')).toEqual([])
  expect(completions(game, 'spell Bolt ')).toEqual(['argosa'])
  expect(completions(game, 'roll Ar')).toEqual([])
  expect(completions(game, 'rule b')).toEqual([])
  expect(game.try('meditatte')).not.toContain('meditate')
  expect(game.try('teach')).toContain('For example: teach Sela Borrowed Face')
})

test('the other games can still be typed', () => {
  const game = table(SELA, 'rule botch later', 'roll Arcane Mishaps : 1', 'spell Bolt mystara')
  expect(game.state.rules['mystara.botch']).toBe('later')
  expect(game.try('lock Sela Veil')).toContain('Blade and Spell casters')
  expect(game.try('add Tom mystara')).toBeUndefined()
  expect(completions(game, 'me')).toEqual(['meditate'])
})

test.each(Object.keys(TABLES))('at a table of %s, the shared verbs’ examples can be typed', (name) => {
  const game = table(TABLES[name], 'add Borin', 'add Ghoul npc', 'timer Torch 1h')
  const examples = catalogueOf(game.world, VERBS).verbs.filter((verb) => !verb.game && verb.name !== 'dismiss')
  const unreadable = examples
    .map(({ example }) => example)
    .filter((line) => !readLine(game.world, VERBS, line).result.ok)
  expect(unreadable).toEqual([])
})

test.each(Object.keys(TABLES))('at a table of %s, no form speaks of command words', (name) => {
  const game = table(TABLES[name], 'add Borin', 'timer Torch 1h')
  const verbs = catalogueOf(game.world, VERBS).verbs.filter(({ params }) => params.length > 0)
  const said = verbs.flatMap((verb) => {
    const { intro, args } = form(game, verb.name)
    return [intro, submit(game, verb.name, args).reply.error?.replace(/“[A-Z].*?”/, '') ?? '']
  })
  expect(said.filter((text) => /“|For example|as in:|use:/i.test(text))).toEqual([])
})

test('every one-click time can be read', () => {
  const game = table(MIRA, TOM, SELA)
  const readers = { span: parseSpan, duration: parseDuration, text: parseTimeOfDay }
  const results = VERBS.flatMap(({ name }) => form(game, name).inputs).flatMap(({ type, presets = [] }) =>
    type in readers ? presets.map((preset) => readers[type](preset.replace('+', ''))) : [],
  )
  expect(results.length).toBeGreaterThan(20)
  expect(results.filter(({ ok }) => !ok)).toEqual([])
})

test('a refusal names a form where it would have given a line', () => {
  const game = table(SELA, 'timer Torch 1h')
  const [effect] = Object.keys(game.state.effects)
  expect(submit(game, 'retime', { effect, time: '-2h' }).reply.error).toBe(
    'Torch has only 1 h left. To end it, use “End a timer”.',
  )
  expect(submit(game, 'downtime', { time: '3h' }).reply.error).toBe('Downtime is counted in whole days.')
  expect(submit(game, 'hurt', { who: [idOf(game, 'Sela')] }).reply.error).toBe('Fill in “Amount”.')
  expect(submit(game, 'hurt', { who: [idOf(game, 'Sela')], amount: '-3' }).reply.error).toContain('from 1 to')
})

test('what a form has stopped showing is not sent', () => {
  const game = table(SELA)
  const { campaign } = submit(game, 'timer', { name: 'Torch', time: '1h', every: '', table: 'argosa-ddm' })
  expect(Object.values(campaign.state.effects).map(({ name, recurs }) => [name, recurs])).toEqual([
    ['Torch', undefined],
  ])
})

test('a blessing is offered to a Cultist, and to a Magic User only against the rules', () => {
  const game = table(SELA, 'add Aldo argosa cultist')
  const offered = (name, more) => labels(form(game, 'teach', { who: idOf(game, name), ...more }).options.spells)
  expect(offered('Aldo')).toContain('Kneel')
  expect(offered('Sela')).not.toContain('Kneel')
  expect(offered('Sela', { anyway: true })).toContain('Kneel')
})

test('names are offered as the verb needs them', () => {
  const game = table(SELA, 'add Borin', 'add Nix', 'away Nix', 'add Ghoul npc')
  const offered = (verb) => labels(form(game, verb).options.who)
  expect(offered('hurt')).toEqual(['Sela', 'Borin', 'Ghoul'])
  expect(offered('watches')).toEqual(['Sela', 'Borin'])
  expect(offered('teach')).toEqual(['Sela'])
  expect(offered('back')).toEqual(['Nix'])
})

test('the spell form starts in the campaign’s game, and shows the spell that it would change', () => {
  expect(form(table(SELA), 'spell', { name: 'veil' })).toMatchObject({
    args: { game: 'argosa' },
    values: { duration: '1h' },
  })
})
