import type { TableSlot } from '../../../shared/fields'
import type { Row, Spell, Table } from '../../../shared/library'
import { signed } from '../../../shared/text'
import { askText, chooseCharacters, rollAmong } from '../engine/asking'
import { say } from '../engine/phrase'
import { orRefuse, take, type Play, type Procedure } from '../engine/play'
import { alreadyTold, note, record } from '../engine/recording'
import { fieldNamed } from '../model/fields'
import { everyWord } from '../model/formula-words'
import { gameById, gameOf } from '../model/game'
import { roundSeconds, tableChoice } from '../model/house-rules'
import { asTarget, everyone, fieldsOf, isGone, isHidden, isPresent } from '../model/sheet'
import type { Character, Effect } from '../model/state'
import { longest, parseDuration, parseSpan } from '../notation/duration'
import type { Variables } from '../notation/formula'
import { change } from '../party/changes'
import { moveNumber } from '../party/game-numbers'
import { affecting, damage } from '../party/harm'
import { rollText } from '../party/rolling'
import { rollEnd, startEffect } from '../time/effects'
import { linkedTables } from './linked-tables'
import { afterSave, makesSave } from './saves'
import { takeEffect } from './spell-effects'
import { rowsFor, tableIn } from './tables'
import { offerRowDice } from './text-dice'

/** A row that says "roll again" is obeyed this many rolls deep, and no deeper. */
const DEEPEST_REROLL = 2

export interface Mishap {
  caster: Character
  modifier?: number
  /** The spell that went wrong, for a row that turns it on someone else. */
  spell?: Spell
  given?: Variables
}

/** One row, as it falls on the caster. `game` is the one whose table it is in. */
interface Suffering extends Mishap {
  row: Row
  game: string
  table: string
}

function* retarget(play: Play, { caster, spell, given, row }: Suffering): Procedure {
  if (!spell) return

  const isAlly = (other: Character) =>
    other.id !== caster.id && isPresent(other) && other.values.npc === caster.values.npc
  const allies = row.retarget === 'ally' ? everyone(play).filter(isAlly) : []
  const roll = { topic: 'ally', who: caster, label: 'Random ally', secret: allies.some(isHidden) }
  const victim = (yield* rollAmong(play, roll, allies)) ?? caster
  note(play, say`${spell} takes effect on ${victim}`)
  yield* takeEffect(play, { caster, spell, given, targets: [asTarget(victim)] })
}

function* loseItem(play: Play, caster: Character): Procedure {
  const items = [...caster.values.equipment]
  const rolled = yield* rollAmong(
    play,
    { topic: 'item', who: caster, label: 'Random item' },
    items.map((name) => ({ name })),
  )
  const item = rolled?.name ?? (yield* askText('item', say`Which of ${caster}’s belongings is lost?`))
  note(play, `Lost for good: ${item || 'one piece of equipment'}`, caster)
  if (rolled) yield* alreadyTold(play, () => change(play, caster, 'equipment', items.toSpliced(items.indexOf(item), 1)))
}

/** The number is the table's game's, if that has one of the name, and otherwise any that the caster has. */
function* adjustNumber(play: Play, { caster, game }: Suffering, { key, by }: NonNullable<Row['adjust']>): Procedure {
  const ofGame = fieldNamed(gameById(play, game)?.casterFields ?? [], key)
  const own = fieldNamed(fieldsOf(play, caster), key)
  const isBorrowed = ofGame && !ofGame.casters && caster.game !== game
  const field = isBorrowed ? ofGame : own
  if (!field) return
  yield* affecting(play, caster, function* () {
    yield* moveNumber(play, isBorrowed ? game : (caster.game ?? game), caster, field, by)
    if (!isBorrowed) yield* take(gameOf(play, caster)?.afterSet?.(play, caster, [field.key]))
  })
}

/** Says whether the caster saved. */
function* strike(play: Play, { caster, row, game }: Suffering): Procedure<boolean> {
  const roll = { topic: 'mishap damage', who: caster, label: `${row.name} damage`, game }
  const amount = row.damage ? yield* rollText(play, row.damage, roll) : 0
  const reaches = row.area && (row.damage || row.banishes)
  const others = reaches ? everyone(play).filter((other) => other.id !== caster.id && isPresent(other)) : []
  const victims = [
    caster,
    ...(yield* chooseCharacters('caught', `${row.name}: who else is within ${row.area}?`, others)),
  ]
  const saved: Character[] = []
  for (const victim of row.save ? victims : [])
    if (yield* makesSave(play, victim, { name: { name: row.name } }, game)) saved.push(victim)
  for (const victim of victims) {
    yield* damage(play, victim, { amount: afterSave(amount, row.save, saved.includes(victim)) })
    if (row.banishes && !saved.includes(victim))
      yield* affecting(play, victim, () => change(play, victim, 'lost', true))
  }
  return saved.includes(caster)
}

function firstTick(play: Play, row: Row): Effect['tick'] {
  if (!row.every || !row.tickDamage) return undefined
  const every = longest(orRefuse(parseSpan(row.every)), roundSeconds(play))
  return { every, next: play.state.clock + every, damage: row.tickDamage, castRestarts: row.castRestartsTick ?? false }
}

function* startTimer(
  play: Play,
  { caster, row, game, table }: Suffering,
  halved: boolean,
): Procedure<Effect | undefined> {
  const duration = orRefuse(parseDuration(row.duration ?? '', everyWord(play)))
  const whole = yield* rollEnd(play, duration, { who: caster, label: `${row.name} duration`, game, secret: true })
  const ends = halved && typeof whole === 'number' ? Math.ceil((play.state.clock + whole) / 2) : whole
  if (ends === undefined || (isGone(caster) && !row.alarm)) return undefined
  const tick = firstTick(play, row)
  return startEffect(play, {
    name: row.name,
    kind: 'mishap',
    owner: caster.id,
    game,
    targets: [asTarget(caster)],
    ends,
    detail: row.text,
    table,
    blocks: [...(row.blocks ?? [])],
    shown: 'name',
    ...(tick && { tick }),
    ...(row.touchDamage && { touchDamage: row.touchDamage }),
    ...(row.alarm && { alarm: row.alarm }),
  })
}

function* suffer(play: Play, suffering: Suffering, total: number): Procedure {
  const { caster, row } = suffering
  const first = play.events.length
  record(play, { type: 'mishap', name: row.name, total, text: row.text }, caster)
  if (row.retarget) yield* retarget(play, suffering)
  // A save comes before all that it could spare the caster.
  const savedFirst = row.save && (yield* strike(play, suffering))
  const isSpared = savedFirst && (row.save === 'negates' || row.damage)
  if (row.losesItem && !savedFirst) yield* loseItem(play, caster)
  if (row.adjust && !savedFirst) yield* adjustNumber(play, suffering, row.adjust)
  if (!row.save) yield* strike(play, suffering)
  const timer = isSpared ? undefined : yield* startTimer(play, suffering, Boolean(savedFirst))
  yield* offerRowDice(play, caster, row)
  if (!timer) return
  // Hiding the timer hides the mishap that it is named for.
  for (const event of play.events.slice(first))
    if (event.type !== 'change') event.about = [...(event.about ?? []), timer.id]
}

function* rollOn(
  play: Play,
  { caster, modifier = 0 }: Mishap,
  name: string,
  { id, dice, game }: Pick<Table, 'id' | 'dice'> & { game?: string },
) {
  const label = `${name.replace(/ table$/, '')} roll${modifier ? ` ${signed(modifier)}` : ''}`
  return (yield* rollText(play, dice, { topic: `table ${id}`, who: caster, label, game })) + modifier
}

/** `name` is what the roll is called. */
export function* sufferTable(play: Play, mishap: Mishap, table: Table, name = table.name, depth = 0): Procedure {
  const total = yield* rollOn(play, mishap, name, table)
  const rows = rowsFor(table.rows, total)
  if (rows.length === 0) note(play, `${table.name} has no row for ${total}`, mishap.caster)
  for (const row of rows) yield* suffer(play, { ...mishap, row, game: table.game, table: table.id }, total)

  const again = Math.max(0, ...rows.map((row) => row.rollAgain ?? 0))
  const onward = play.games
    .flatMap(({ tableSlots }) => tableSlots)
    .filter(({ id }) => rows.some(({ sendsTo }) => sendsTo === id))
  const linked = linkedTables(play.before, table, rows)
  if (again + onward.length + linked.length > 0 && depth >= DEEPEST_REROLL)
    return note(play, 'No more rolls: the table has been rolled on three deep')
  for (let rolled = 0; rolled < again; rolled++) yield* sufferTable(play, mishap, table, name, depth + 1)
  for (const next of linked) yield* sufferTable(play, { ...mishap, modifier: 0 }, next, next.name, depth + 1)
  for (const slot of onward) yield* rollMishap(play, { ...mishap, slot }, depth + 1)
}

/** Rolls on whichever table the campaign has put in the slot. Returns false if it has none. */
export function* rollMishap(play: Play, mishap: Mishap & { slot: TableSlot }, depth = 0): Procedure<boolean> {
  const { slot, caster } = mishap
  if (tableChoice(play, slot) === 'none') return false
  const table = tableIn({ ...play, state: play.before }, slot)
  if (table) yield* sufferTable(play, mishap, table, slot.label, depth)
  else {
    const total = yield* rollOn(play, mishap, slot.label, slot)
    const text = yield* askText('book', `Look up ${total} in your book. What happens?`, [
      'Enter alone logs just the number.',
    ])
    record(play, { type: 'mishap', name: slot.label, total, text }, caster)
  }
  return true
}
