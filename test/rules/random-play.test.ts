import fc from 'fast-check'
import { applyPatches } from 'immer'
import { expect, test } from 'vitest'
import { CONSOLE_VERBS } from '../../electron/language/console-verbs'
import { rules } from '../../electron/rules'
import { isHidden } from '../../electron/rules/model/sheet'
import { stateProblem } from '../../electron/rules/model/validation'
import { NO_CALENDAR } from '../../electron/rules/notation/calendar'
import { tableView } from '../../electron/views/cards'
import { playersKnowledge } from '../../electron/views/players'
import { spellDetail } from '../../electron/views/spell-detail'
import { runningEffects } from '../../electron/views/timers'
import { wordEntry } from '../../electron/views/wording'
import { answerSteadily, chanceFrom, randomPlay } from '../support/random-play'
import { Scenario } from '../support/scenario'

/** Raise it for a longer search: `EVENINGS=200 npx vitest run random-play`. */
const EVENINGS = Number(process.env.EVENINGS ?? 16)
const { games } = rules

/** The undo step that a command added, with its entries. The command's own is `entry`. */
function changeIn({ before, after, lines }) {
  if (lines.length === 0 || after.log.length === before.log.length) return undefined
  const { patches, inverse, entries } = after.history.undo.at(-1)
  return { patches, inverse, entries: entries.map((n) => after.log.at(n)), entry: after.log.at(entries.at(-1)) }
}

/** The same evenings serve every property, so they are played once. */
const evenings = fc.sample(fc.integer(), { seed: 7, numRuns: EVENINGS }).map((seed) =>
  Array.from(randomPlay(seed, 140), (step) => ({
    where: step.where,
    verb: step.lines[0]?.split(' ')[0],
    before: step.before.state,
    state: step.after.state,
    campaign: step.after,
    change: changeIn(step),
  })),
)
const steps = evenings.flat()
const changes = steps.filter(({ change }) => change)
const someSteps = changes.filter((_, index) => index % 12 === 0)

const screenOf = (state, entries = []) => playersKnowledge({ state, games }).screen(entries)
const publicEntry = (state, entry) => playersKnowledge({ state, games }).entry(entry)
const saved = (value) => JSON.parse(JSON.stringify(value))
const campaignAt = (state, seed = 1) => Object.assign(new Scenario(rules, chanceFrom(seed).rollDie), { state })

test('random play carries out every verb', () => {
  expect(rules.verbs.map(({ name }) => name).filter((name) => !changes.some(({ verb }) => verb === name))).toEqual([])
})

test('no resource leaves its range, and no timer is overdue', () => {
  for (const { state, where } of steps) {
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
  const dropped = steps.filter(({ change, verb }) => verb && !change)
  expect(dropped.length).toBeGreaterThan(100)
  for (const { before, state, where } of dropped) expect(state, where).toEqual(before)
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
    ...changes.map(({ change }) => wordEntry(change.entry, NO_CALENDAR)),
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
    const { cards, timers, fight, underWay, menu, away } = tableView({ state, games })
    const details = cards.flatMap(({ id, spells }) =>
      spells.map((spell) => spellDetail({ state, games }, id, spell.id)),
    )
    const buttons = [
      ...[...timers, ...details, ...underWay, ...(fight ? [fight, ...fight.turns] : [])].flatMap(
        ({ actions }) => actions,
      ),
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

/** It needs the table so often that a long jump would fill its entry, and be stopped. */
const isRelentless = ({ recurs, alarm }) => (recurs?.table || (recurs && alarm)) && recurs.next - recurs.from < 3600

test('one jump of some hours equals many short ones, for the same dice', () => {
  const jump = (state, lines) => {
    const game = campaignAt({ ...state, autoDice: true })
    for (const line of lines) {
      game.type(line)
      while (game.question)
        game.type(
          game.question.options.find(({ id }) => /continue|abandon/.test(id))?.id ??
            (game.question.kind === 'number' ? '3' : ''),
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
      fc.pre(!Object.values(state.effects).some(isRelentless))
      const whole = parts.reduce((all, part) => all + part)
      expect(
        jump(
          state,
          parts.map((part) => `+${part}m`),
        ),
      ).toStrictEqual(jump(state, [`+${whole}m`]))
    }),
    { seed: 7, numRuns: EVENINGS * 8, endOnFailure: true },
  )
})

test('the proposed correction of any earlier entry can be applied', () => {
  for (const evening of evenings) {
    const { campaign, where } = evening.at(-1)
    const game = Object.assign(new Scenario(), { campaign })
    for (const { n, title } of game.log.filter((entry) => !entry.undone && !entry.struck && entry.n % 3 === 0)) {
      game.campaign = campaign
      expect(game.correct(n) ?? '', `${where}, correcting “${title}”`).toMatch(/^$|already a character called/)
    }
  }
})

test('the row, the preview and the roll agree', () => {
  let compared = 0
  for (const [index, { state, where }] of someSteps.entries()) {
    const rows = tableView({ state, games }).cards.flatMap((card) => card.spells.map((row) => ({ card, row })))
    for (const { card, row } of rows.filter(
      (each, place) => each.row.chance && !each.row.refusal && (place + index) % 4 === 0,
    )) {
      const game = campaignAt({ ...state, autoDice: false })
      const line = `cast "${card.name}" "${row.name}"`
      const preview = game.preview(line)
      if (game.try(line) || !answerSteadily(game, index).entry) continue
      const { chance, events } = game.entry
      expect(preview, `${where}: ${line}`).toContain(`Success ${row.chance}`)
      expect(
        Math.abs(chance * 100 - Number(row.chance.replace(/[^\d.]/g, ''))),
        `${where}: ${line}`,
      ).toBeLessThanOrEqual(1)
      const pool = events.find(({ label }) => label === 'Int + Spellcasting')
      if (pool) expect(preview, `${where}: ${line}`).toContain(`${pool.count}d10 at difficulty ${pool.hitsFrom}`)
      if (pool) expect(row.difficulty, `${where}: ${line}`).toBe(pool.hitsFrom)
      compared++
    }
  }
  expect(compared).toBeGreaterThan(200)
})

test('a pool is judged at the difficulty that its entry adds up to, whatever was parked or thought better of', () => {
  for (const { change, where } of changes)
    for (const { events } of change.entries) {
      const pool = events.find(({ label }) => label === 'Int + Spellcasting')
      if (pool) expect(pool.hitsFrom, where).toBe(Math.max(3, events.find(({ type }) => type === 'sum').total))
    }
})

const standingOf = ({ state, board }) => [
  state.characters,
  board.timers.map(({ name, who, left }) => `${name} ${who} ${left}`).toSorted(),
]

test('two second thoughts give the same in either order', () => {
  let compared = 0
  for (const [seed, { state, where }] of someSteps.entries())
    for (const [who, spell, other] of [
      ['Vexmage', 'Fireball', 'resist'],
      ['Sela', 'Hornet Word', 'reroll'],
      ['Aldo', 'Ward', 'reroll'],
    ]) {
      const thinking = (thoughts) => {
        const game = campaignAt({ ...state, autoDice: false })
        if (
          game.try(`${who} ${spell}`) ||
          !thoughts.every((each) => answerSteadily(game, seed).offers.includes(each.split(' ')[0]))
        )
          return undefined
        for (const thought of thoughts) if (!game.try(thought)) answerSteadily(game, seed)
        return game.campaign.log.length === 1 ? standingOf(game) : undefined
      }
      const [first, second] = [thinking(['apply Borin', other]), thinking([other, 'apply Borin'])]
      expect(first, `${where}: ${who} ${spell}`).toEqual(second)
      if (first) compared++
    }
  expect(compared).toBeGreaterThan(50)
})

test('two casters’ parked questions give the same whichever is answered first', () => {
  for (const [seed, { state, where }] of someSteps.entries()) {
    const answering = (first) => {
      const game = campaignAt({ ...state, autoDice: false })
      for (const line of ['Tom Web on Orc', 'Vexmage Web on Ogre']) if (!game.try(line)) game.send({ type: 'park' })
      for (const which of [first, 1])
        if (!game.send({ type: 'resume', which }) || !game.send({ type: 'resume' })) answerSteadily(game, seed)
      return standingOf(game)
    }
    if (!state.rules['table.botch']) expect(answering(1), where).toEqual(answering(2))
  }
})

/** What the entries that have not been undone add up to. A struck entry and its correction cancel out. */
function toldBy({ log }) {
  const [values, running, breaks] = [new Map(), new Set(), []]
  for (const { events, title } of [...log.newestFirst()].toReversed().filter(({ undone }) => !undone))
    for (const event of events) {
      if (event.type === 'effect') running[event.change === 'end' ? 'delete' : 'add'](event.id)
      if (event.type !== 'change' || event.ref[0] === 'campaign' || event.ref[1].includes(':')) continue
      const key = event.ref.join('.')
      if (values.has(key) && JSON.stringify(values.get(key)) !== JSON.stringify(event.from))
        breaks.push(`${title}: ${key}`)
      values.set(key, event.to)
    }
  return { values, running, breaks }
}

test('the log’s standing entries explain the board', () => {
  for (const { campaign, state, where } of [...someSteps, ...evenings.map((evening) => evening.at(-1))]) {
    const { values, running, breaks } = toldBy(campaign)
    const untold = Object.values(state.characters).flatMap(({ id, name, values: held }) =>
      Object.entries({ ...held, name }).filter(
        ([key, value]) => values.has(`${id}.${key}`) && String(values.get(`${id}.${key}`)) !== String(value),
      ),
    )
    const effects = Object.values(state.effects).filter(({ kind }) => kind !== 'pending')
    expect([breaks, untold, running], where).toEqual([[], [], new Set(effects.map(({ id }) => id))])
  }
})

test('no number on a sheet moves without a line in the log', () => {
  for (const { before, state, change, where } of changes) {
    const told = change.entries.flatMap(({ events }) => events.flatMap(({ ref }) => ref?.join('.') ?? []))
    const moved = Object.values(before.characters).flatMap(({ id, values }) =>
      Object.keys(values)
        .filter((key) => id in state.characters && String(state.characters[id].values[key]) !== String(values[key]))
        .map((key) => `${id}.${key}`),
    )
    expect(
      moved.filter((key) => !told.includes(key)),
      where,
    ).toEqual([])
  }
})

test('the players never read of a hidden NPC', () => {
  for (const { before, state, change, where } of changes) {
    const hidden = Object.values(state.characters).filter(
      (each) => each.name.startsWith('Vex') && isHidden(each) && isHidden(before.characters[each.id] ?? each),
    )
    const entry = publicEntry(state, change.entry)
    const shown = JSON.stringify([screenOf(state, [change.entry]), entry])
    expect(
      hidden.filter(({ name }) => shown.includes(name)).map(({ name }) => name),
      `${where}\n${shown}`,
    ).toEqual([])
  }
})

test('the players’ screen does not depend on hidden effects, or on when a mishap ends', () => {
  for (const { state, where } of changes.filter((_, index) => index % 3 === 0)) {
    const effects = Object.values(state.effects)
      .filter(({ shown, kind }) => shown !== 'nothing' || kind === 'pending')
      .map((effect, index) => [
        effect.id,
        effect.shown === 'name' ? { ...effect, ends: state.clock + 999 - index } : effect,
      ])
    const other = { ...state, effects: Object.fromEntries(effects) }
    expect(screenOf(other), where).toEqual(screenOf(state))
  }
})

test('an illusion starts hidden, and a rolled mishap starts without its time', () => {
  for (const { before, state, change, where } of changes) {
    const told = publicEntry(state, change.entry)?.events.filter(({ type }) => type === 'effect') ?? []
    const started = Object.values(state.effects).filter(({ id }) => !before.effects[id])
    const leaks = started.filter(({ id, tags, shown, table }) =>
      tags.includes('illusion')
        ? shown !== 'nothing' || told.some((event) => event.id === id)
        : table && (shown === 'all' || told.some((event) => event.id === id && event.lasts)),
    )
    expect(leaks, where).toEqual([])
  }
})

test('a hidden action that reaches no one in sight changes nothing on the players’ screen', () => {
  const inSight = (state) => [
    state.clock,
    state.fight,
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
    expect(screenOf(state, [change.entry]).lastRoll, where).toBeNull()
    expect(screenOf(state), where).toEqual(screenOf(before))
  }
})
