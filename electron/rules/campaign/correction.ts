import type { Value } from '../../../shared/fields'
import type { Correction } from '../../../shared/ipc/log'
import type { Entry, LogEvent } from '../../../shared/log'
import { setCasts, setKnown, setLocked } from '../party/changes'
import { setValues } from '../party/characters'
import { formatClock } from '../notation/duration'
import { endEffect } from '../time/effects'
import { wholeNumberProblem } from '../model/fields'
import { announce, record, refuse, secretIf, type Play, type World } from '../engine/play'
import { ceilingsOf, characterOf, fieldsOf, itemsIn, valueOf } from '../model/sheet'
import { lookUp, type Character } from '../model/state'

type ChangeEvent = Extract<LogEvent, { type: 'change' }>

function present(world: World, character: Character, key: string): Value | undefined {
  const [kind, spell] = key.split(':')
  if (spell === undefined) return valueOf(character, key)
  const tally = lookUp(character.spells, spell)
  if (kind === 'knows') return lookUp(world.state.spells, spell) && tally !== undefined
  return kind === 'casts' ? tally?.casts : tally?.locked
}

/** Takes one event back off today's value, so that whatever happened since is kept. */
function reversed(value: Value, { from, to }: ChangeEvent): Value {
  if (typeof value === 'number') return typeof from === 'number' ? value + from - Number(to) : value
  if (!Array.isArray(value)) return from
  const [had, kept] = [itemsIn(from), itemsIn(to)]
  return [
    ...value.filter((item) => had.includes(item) || !kept.includes(item)),
    ...had.filter((item) => !kept.includes(item)),
  ]
}

function withinRange(world: World, character: Character, key: string, value: Value): Value {
  if (typeof value !== 'number') return value
  const field = fieldsOf(world, character).find((each) => each.key === key)
  const [min, max] = field?.type === 'number' ? [field.min, field.max] : [0, Infinity]
  return Math.max(min, Math.min(max, ceilingsOf(world, character)[key] ?? Infinity, value))
}

/** An entry's consequences in reverse, for the GM to edit. */
export function proposeCorrection(world: World, entry: Entry): Correction {
  const changes = new Map<string, Correction['changes'][number]>()
  for (const event of entry.events.toReversed()) {
    if (event.type !== 'change' || !event.ref) continue
    const [who, key] = event.ref
    const character = characterOf(world, who)
    const now = character && present(world, character, key)
    if (!character || now === undefined) continue
    const to = reversed(changes.get(`${who} ${key}`)?.to ?? now, event)
    const label = key.startsWith('casts:')
      ? `${world.state.spells[key.slice('casts:'.length)]?.name}, times cast since its last reset`
      : event.label
    changes.set(`${who} ${key}`, { who, key, label: `${character.name}: ${label}`, now, to })
  }
  for (const change of changes.values()) {
    const character = characterOf(world, change.who)
    if (!character) continue
    // A ceiling may be going back too, so each number is judged on the sheet as it will be.
    const theirs = [...changes.values()].filter(({ who }) => who === change.who).map(({ key, to }) => [key, to])
    const values = { ...character.values, ...Object.fromEntries(theirs) }
    change.to = withinRange(world, { ...character, values }, change.key, change.to)
  }
  const effects = entry.events.filter((event) => event.type === 'effect')
  const tookTime = entry.kind === 'time' || entry.events.some(({ at }) => at !== undefined)
  return {
    changes: [...changes.values()].toReversed().filter(({ now, to }) => JSON.stringify(now) !== JSON.stringify(to)),
    endings: effects
      .filter(({ change, id }) => change === 'start' && world.state.effects[id])
      .map(({ id, name }) => ({ id, label: name })),
    kept: [
      ...(tookTime ? ['The clock is not turned back.'] : []),
      ...new Set(
        effects.filter(({ change }) => change === 'end').map(({ name }) => `${name} ended then, and is not restarted.`),
      ),
    ],
  }
}

function setTally(play: Play, character: Character, key: string, to: Value): void {
  const [kind, id = ''] = key.split(':')
  const spell = lookUp(play.before.spells, id) ?? refuse('That spell is no longer in the library.')
  if (kind === 'knows') return setKnown(play, character, spell, to === true && spell.game === character.game)
  if (kind === 'locked') return setLocked(play, character, spell, to === true)
  const problem = wholeNumberProblem(`The count of casts of ${spell.name}`, to, 0, 99)
  if (problem) refuse(problem)
  setCasts(play, character, spell, Number(to), 'casts counted')
}

export function correct(
  play: Play,
  entry: Entry,
  changes: { who: string; key: string; to: Value }[],
  endings: string[],
): void {
  announce(play, 'override', `Correction of an entry from ${formatClock(entry.at)}`)
  // The entry may be made secret later, so only the GM is told which it was.
  record(play, { type: 'note', text: `Struck through: ${entry.title.slice(0, 200)}`, secret: true })
  Object.assign(play.heading, secretIf(entry.secret === true))
  for (const who of new Set(changes.map((each) => each.who))) {
    const character = characterOf(play, who) ?? refuse('That character is no longer in the campaign.')
    const theirs = changes.filter((each) => each.who === who)
    setValues(
      play,
      character,
      Object.fromEntries(theirs.filter(({ key }) => !key.includes(':')).map(({ key, to }) => [key, to])),
    )
    for (const { key, to } of theirs) if (key.includes(':')) setTally(play, character, key, to)
  }
  for (const id of endings) {
    const effect = lookUp(play.state.effects, id)
    if (effect) endEffect(play, effect)
  }
}
