import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formOf } from '../../electron/language/forms'
import { rules } from '../../electron/rules'
import { createRules } from '../../electron/rules/create-rules'
import { toy } from '../support/toy-game'
import { MIRA, Scenario } from '../support/scenario'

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

test('nothing outside the games’ folder and the index names a game', () => {
  const root = new URL('../../', import.meta.url)
  const sources = ['shared', 'electron', 'renderer']
    .filter((folder) => existsSync(new URL(folder, root)))
    .flatMap((folder) =>
      readdirSync(new URL(folder, root), { recursive: true }).map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
    )
    .filter(
      (path) =>
        /\.(tsx?|css|html)$/.test(path) && !/^electron\/(rules\/(games\/|index\.ts)|store\/migrations\/)/.test(path),
    )
  const aGame = new RegExp(rules.games.map(({ id }) => id).join('|'), 'i')
  expect(sources.length).toBeGreaterThan(50)
  expect(sources.filter((path) => aGame.test(readFileSync(new URL(path, root), 'utf8')))).toEqual([])
})
