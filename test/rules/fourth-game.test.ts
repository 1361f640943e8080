import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formOf } from '../../electron/language/forms'
import { rules } from '../../electron/rules'
import { createRules } from '../../electron/rules/create-rules'
import { adjust, askNumber } from '../../electron/rules/kit'
import { toy } from '../support/toy-game'
import { MIRA, Scenario, SELA } from '../support/scenario'

const fourGames = createRules([...rules.games, toy])
const withNan = (...lines) => new Scenario(fourGames).type(MIRA, 'add Nan teapot cosy 3', 'teach Nan Steam', ...lines)
const form = (game, verb, args) =>
  formOf(
    game.world,
    fourGames.verbs.find(({ name }) => name === verb),
    { verb, args },
  )
const keys = (items) => items.map(({ key }) => key)

test('a fourth game gets its forms', () => {
  const game = withNan()
  expect(form(game, 'add', {}).options.game).toContainEqual({ id: 'teapot', label: 'Teapot Witches' })
  expect(keys(form(game, 'add', { game: 'teapot' }).fields)).toEqual(['cosy', 'npc', 'equipment'])
  expect(keys(form(game, 'cast', { who: game.card('Nan').id }).verb.params)).toEqual([
    'who',
    'spell',
    'sugar',
    'anyway',
  ])
  expect(form(game, 'rule', {}).values['teapot.pot']).toBe(2)
})

test('a fourth game gets its card, on both screens', () => {
  const game = withNan()
  expect(game.card('Nan')).toMatchObject({
    hue: 120,
    summary: 'Teapot Witches · Cosy 3',
    meters: [{ label: 'Cups', value: 3, max: 3 }],
    spells: [{ name: 'Steam', measure: 'steep', remaining: '3 left', chance: '75%' }],
  })
  expect(game.players.cards[1].meters).toEqual(game.card('Nan').meters)
})

test('a fourth game gets its commands, with completions, previews and refusals', () => {
  const game = withNan('spell Gossip teapot steep 4', 'teach Nan Gossip', 'hurt Nan 3')
  expect(game.read('bre').completions[0].line).toBe('brew ')
  expect(game.refusal('nan steam 2')).toBe('The pot is empty.')
  expect(game.refusal('brew Mira')).toMatch(/for Teapot Witches casters/)
  expect(game.type('rule pot 1', 'brew Nan').preview('nan gossip sugar')).toContain('Success 100%')
})

test('a fourth game gets its log', () => {
  expect(withNan('nan steam 2').text).toBe(
    'Nan casts Steam\nSteep 2\nPour, 1d4: 2\nCups 3 → 2\nSteam begins, for 5 min',
  )
})

test('a cast may have no check, and then shows no odds', () => {
  const game = withNan('spell Steam teapot steep 0')
  expect(game.row('Nan', 'Steam')).toMatchObject({ measure: '', chance: '', remaining: '3 left' })
  expect(game.preview('nan steam')).not.toContain('%')
  expect(game.type('nan steam').text).toBe('Nan casts Steam\nCups 3 → 2\nSteam begins, for 5 min')
})

test('two games may have a verb of one name, and the character’s game decides', () => {
  const game = withNan(SELA, 'set Sela uses 1')
  expect(game.type('rest Nan').entry.title).toBe('Nan brews a pot')
  expect(game.type('rest Sela 1').values('Sela').uses).toBe(2)
})

test.each(['brew', 'sleep'])('a game that takes the name “%s” a second time is an error at start-up', (name) => {
  const clashing = { ...toy, verbs: [...toy.verbs, { ...toy.verbs[0], name }] }
  expect(() => createRules([clashing])).toThrow(`Two verbs are called “${name}”.`)
})

test('a hook may ask a question', () => {
  function* afterLevel(play, witch) {
    adjust(play, witch, 'cups', yield* askNumber('gift', 'How many cups does she pour?'))
  }
  const game = new Scenario(createRules([{ ...toy, afterLevel }])).type('add Nan teapot cosy 3', 'level Nan')
  expect(game.question.prompt).toBe('How many cups does she pour?')
  expect(game.type('1').values('Nan')).toMatchObject({ cosy: 4, cups: 4 })
})

const GAMES_OWN = /^electron\/(rules\/(games\/|index\.ts)|store\/migrations\/|exchange\/import\/)/
const VOCABULARY = [
  // “Mana” is also an everyday name for a pool, which the editor of a GM's own game suggests.
  ...rules.games.map(({ id }) => id).filter((id) => id !== 'mana'),
  ...'locked strength aggravated agg luck ddm stamina succ willpower arete favour cultist rebuke botch soak'.split(' '),
  'the void',
]

test('no game’s vocabulary is used outside its folder, the migrations and the importer', () => {
  const sources = ['shared', 'electron', 'renderer']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
    )
    .filter((path) => /\.(tsx?|css|html)$/.test(path) && !GAMES_OWN.test(path))
  const uses = sources.flatMap((path) => {
    const words = readFileSync(path, 'utf8').replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    return VOCABULARY.filter((word) => new RegExp(`\\b${word}\\b`, 'i').test(words)).map((word) => `${path}: ${word}`)
  })
  expect(sources.length).toBeGreaterThan(50)
  expect(uses).toEqual([])
})
