import fc from 'fast-check'
import { applyPatches } from 'immer'
import { expect, test } from 'vitest'
import { CONSOLE_VERBS } from '../../electron/language/console-verbs'
import { rules } from '../../electron/rules'
import { tableView } from '../../electron/views/cards'
import { correct, proposeCorrection } from '../../electron/rules/campaign/correction'
import { isHidden } from '../../electron/rules/engine/play'
import { isPublicRoll, playersView } from '../../electron/views/players'
import { spellDetail } from '../../electron/views/spell-detail'
import { runningEffects } from '../../electron/views/timers'
import { stateProblem } from '../../electron/rules/model/validation'
import { entryFor, wordEntry } from '../../electron/views/wording'
import { chanceFrom, randomPlay } from '../support/random-play'
import { Scenario } from '../support/scenario'

/** Raise it for a longer search: `EVENINGS=200 npx vitest run random-play`. */
const EVENINGS = Number(process.env.EVENINGS ?? 16)
const { games } = rules

/** The same evenings serve every property, so they are played once. */
const evenings = fc.sample(fc.integer(), { seed: 7, numRuns: EVENINGS }).map((seed) =>
  Array.from(randomPlay(seed, 120), ({ game, before, lines, done }) => ({
    where: `seed ${seed}: ${lines.join(' ⏎ ')}`,
    verb: lines[0].split(' ')[0],
    before,
    state: game.state,
    change: done ? game.last.outcome : undefined,
  })),
)
const steps = evenings.flat()
const changes = steps.filter(({ change }) => change)
const someSteps = changes.filter((_, index) => index % 12 === 0)

const saved = (value) => JSON.parse(JSON.stringify(value))
const campaignAt = (state, seed = 1) => Object.assign(new Scenario(rules, chanceFrom(seed).rollDie), { state })

test('random play carries out every verb', () => {
  expect(rules.verbs.map(({ name }) => name).filter((name) => !changes.some(({ verb }) => verb === name))).toEqual([])
})

test('no resource leaves its range, and no timer is overdue', () => {
  for (const { state, where } of changes) {
    const { cards, timers } = tableView({ state, games })
    const strays = [
      ...cards.flatMap(({ meters }) => meters).filter(({ value, max }) => !(value >= 0 && value <= max)),
      ...timers.filter(({ fraction }) => !(fraction >= 0 && fraction <= 1)),
      ...Object.values(state.characters).filter(({ values }) => values.aggravated > values.wounds),
      ...Object.values(state.effects).filter(({ ends, tick }) => ends < state.clock || tick?.next < state.clock),
    ]
    expect(strays, where).toEqual([])
  }
})

test('the inverse patches restore the state exactly, and the patches redo it, after a save', () => {
  for (const { before, state, change, where } of changes) {
    expect(applyPatches(state, saved(change.inverse)), where).toStrictEqual(before)
    expect(applyPatches(before, saved(change.patches)), where).toStrictEqual(state)
  }
})

test('a refused or cancelled command changes nothing', () => {
  const dropped = steps.filter(({ change }) => !change)
  expect(dropped.length).toBeGreaterThan(100)
  expect(dropped.filter(({ before, state }) => state !== before || !Object.isFrozen(state.characters))).toEqual([])
})

test('every state and entry survives a save', () => {
  for (const { state, change, where } of changes) {
    const { characters, effects, rules: houseRules } = state
    const changing = { entry: change.entry, characters, effects, houseRules }
    expect(saved(changing), where).toStrictEqual(changing)
  }
  for (const { state, where } of someSteps) expect(stateProblem(games, saved(state)), where).toBeUndefined()
})

test('no entry or view shows a missing value', () => {
  const shown = [
    ...changes.map(({ change }) => wordEntry(change.entry)),
    ...someSteps.flatMap(({ state }) => [
      tableView({ state, games }),
      ...Object.values(state.characters).flatMap(({ id, spells }) =>
        Object.keys(spells).map((spell) => spellDetail({ state, games }, id, spell)),
      ),
    ]),
  ]
  expect(
    shown.map((view) => JSON.stringify(view)).filter((text) => /undefined|NaN|Infinity|\[object/.test(text)),
  ).toEqual([])
})

test('every button names a verb and its params, and one without a form gives all that are needed', () => {
  for (const { state } of someSteps) {
    const { cards, timers, panels, menu, away } = tableView({ state, games })
    const details = cards.flatMap(({ id, spells }) =>
      spells.map((spell) => spellDetail({ state, games }, id, spell.id)),
    )
    const buttons = [
      ...[...timers, ...details, ...panels.flatMap(({ items }) => items)].flatMap(({ actions }) => actions),
      ...cards.flatMap((card) => [...card.menu, ...card.prompts]),
      ...menu,
      ...away,
    ]
    const broken = buttons.filter(({ command: { verb, args }, form }) => {
      const { params } = [...rules.verbs, ...CONSOLE_VERBS].find(({ name }) => name === verb)
      const complete = form || params.every(({ key, optional }) => optional || key in args)
      return !complete || Object.keys(args).some((key) => !params.some((param) => param.key === key))
    })
    expect(broken).toEqual([])
  }
})

test('one jump of some hours equals many short ones, for the same dice', () => {
  const jump = (state, lines) => {
    const game = campaignAt({ ...state, autoDice: true })
    for (const line of lines) {
      game.type(line)
      while (game.question)
        game.type(
          game.question.options.find(({ id }) => /continue|abandon/.test(id))?.id ??
            (game.question.kind === 'number' ? '9' : ''),
        )
    }
    return game.state
  }
  const minutes = fc.array(fc.oneof(fc.constantFrom(1, 10, 60, 480), fc.integer({ min: 1, max: 900 })), {
    minLength: 2,
  })
  fc.assert(
    fc.property(fc.nat(changes.length - 1), minutes, (place, parts) => {
      const { state } = changes[place]
      const whole = parts.reduce((all, part) => all + part)
      expect(
        jump(
          state,
          parts.map((part) => `+${part}m`),
        ),
      ).toStrictEqual(jump(state, [`+${whole}m`]))
    }),
    { seed: 7, numRuns: EVENINGS * 8 },
  )
})

test('the proposed correction of any earlier entry can be applied', () => {
  for (const evening of evenings)
    for (const { change, where } of evening.filter((step, index) => step.change && index % 3 === 0)) {
      const game = campaignAt(evening.at(-1).state)
      const { changes: reversals, endings } = proposeCorrection(game.world, change.entry)
      const ids = endings.map(({ id }) => id)
      expect(
        game.run((play) => correct(play, change.entry, reversals, ids)),
        where,
      ).toBeUndefined()
    }
})

test('the players never read of a hidden NPC', () => {
  for (const { before, state, change, where } of changes) {
    const hidden = Object.values(state.characters).filter(
      (each) => each.name.startsWith('Vex') && isHidden(each) && isHidden(before.characters[each.id] ?? each),
    )
    const entry = entryFor(change.entry, 'players')
    const shown = JSON.stringify([playersView({ state, games }, change.entry), entry && wordEntry(entry)])
    expect(
      hidden.filter(({ name }) => shown.includes(name)).map(({ name }) => name),
      `${where}\n${shown}`,
    ).toEqual([])
  }
})

test('the players’ screen does not depend on hidden effects, or on when a mishap ends', () => {
  for (const { state, where } of changes.filter((_, index) => index % 3 === 0)) {
    const effects = Object.values(state.effects)
      .filter(({ shown }) => shown !== 'nothing')
      .map((effect, index) => [
        effect.id,
        effect.shown === 'name' ? { ...effect, ends: state.clock + 999 - index } : effect,
      ])
    const other = { ...state, effects: Object.fromEntries(effects) }
    expect(playersView({ state: other, games }, undefined), where).toEqual(playersView({ state, games }, undefined))
  }
})

test('an illusion starts hidden, and a rolled mishap starts without its time', () => {
  for (const { before, state, change, where } of changes) {
    const told = entryFor(change.entry, 'players')?.events.filter(({ type }) => type === 'effect') ?? []
    const started = Object.values(state.effects).filter(({ id }) => !before.effects[id])
    const leaks = started.filter(({ id, tags, shown, data }) =>
      tags.includes('illusion')
        ? shown !== 'nothing' || told.some((event) => event.id === id)
        : 'text' in data && (shown === 'all' || told.some((event) => event.id === id && event.lasts)),
    )
    expect(leaks, where).toEqual([])
  }
})

test('a hidden action that reaches no one in sight changes nothing on the players’ screen', () => {
  const inSight = (state) => [
    state.clock,
    Object.values(state.characters).filter((each) => !isHidden(each)),
    Object.values(state.effects).filter(({ shown }) => shown !== 'nothing'),
    // A revealed effect leaves the screen when its hidden owner goes away.
    runningEffects({ state, games }).filter(({ shown }) => shown !== 'nothing').length,
  ]
  const hidden = changes.filter(
    ({ change, before, state }) =>
      change.entry.secret && JSON.stringify(inSight(before)) === JSON.stringify(inSight(state)),
  )
  expect(hidden.length).toBeGreaterThan(100)
  for (const { before, state, change, where } of hidden) {
    expect(isPublicRoll({ state: change.state, games: rules.games }, change.entry), where).toBe(false)
    expect(playersView({ state, games }, undefined), where).toEqual(playersView({ state: before, games }, undefined))
  }
})
