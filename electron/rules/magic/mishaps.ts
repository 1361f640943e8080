import type { TableSlot } from '../../../shared/fields'
import type { Row, Table } from '../../../shared/library'
import { fold, signed } from '../../../shared/text'
import { askText, chooseCharacters, rollAmong, rollFormula } from '../engine/asking'
import { adjust, change } from '../party/changes'
import { settleValues } from '../party/characters'
import { parseDuration, parseSpan, spanSeconds } from '../notation/duration'
import { asTarget, rollEnd, startEffect } from '../time/effects'
import { parseFormula, trusted } from '../notation/formula'
import { damage } from '../party/harm'
import { roundSeconds, tableChoice } from '../model/house-rules'
import { alreadyTold, isHidden, note, record, secretly, type Play, type Procedure } from '../engine/play'
import { everyone, fieldsOf, is, isGone, isPresent, itemsIn } from '../model/sheet'
import { takeEffect, variablesOf, type Working } from './spell-effects'
import type { Character } from '../model/state'
import { rowsFor, tableIn } from './tables'

/** A row that says "roll again" is obeyed this many rolls deep, and no deeper. */
const DEEPEST_REROLL = 2

export interface Mishap {
  slot: TableSlot
  caster: Character
  modifier?: number
  /** The spell that went wrong, for a row that turns it on someone else. */
  spell?: Working['spell']
}

function* retarget(play: Play, { caster, spell }: Mishap, to: Row['retarget']): Procedure {
  if (!spell) return
  const allies = everyone(play).filter(
    (other) => other.id !== caster.id && isPresent(other) && is(other, 'npc') === is(caster, 'npc'),
  )
  const ally = to === 'ally' ? yield* rollAmong(play, caster, 'Random ally', allies, ({ name }) => name) : undefined
  const victim = ally ?? caster
  record(play, {
    type: 'note',
    text: `${spell.name} takes effect on ${victim.name}`,
    ...(isHidden(victim) && { secret: true }),
  })
  yield* takeEffect(play, { caster, spell, targets: [asTarget(victim)] })
}

function* loseItem(play: Play, caster: Character): Procedure {
  const items = itemsIn(caster.values.equipment)
  const rolled = yield* rollAmong(play, caster, 'Random item', items, String)
  const item = rolled ?? (yield* askText(`Which of ${caster.name}’s belongings is lost?`))
  note(play, `Lost for good: ${item || 'one piece of equipment'}`, caster)
  if (rolled) alreadyTold(play, () => change(play, caster, 'equipment', items.toSpliced(items.indexOf(rolled), 1)))
}

function moveNumber(play: Play, caster: Character, { key, by }: NonNullable<Row['adjust']>): void {
  const field = fieldsOf(play, caster).find((each) => [each.key, each.label].map(fold).includes(fold(key)))
  if (field && adjust(play, caster, field.key, by) !== 0) settleValues(play, caster, [field.key])
}

function* victimsOf(play: Play, caster: Character, row: Row): Procedure<Character[]> {
  const others = row.area ? everyone(play).filter((other) => other.id !== caster.id && isPresent(other)) : []
  return [caster, ...(yield* chooseCharacters(`${row.name}: who else is within ${row.area}?`, others))]
}

function* startTimer(play: Play, caster: Character, row: Row, duration: string): Procedure {
  const roll = { who: caster, label: `${row.name} duration`, variables: variablesOf(play, caster) }
  const ends = yield* secretly(play, true, rollEnd(play, trusted(parseDuration(duration)), roll))
  if (ends === undefined || (isGone(caster) && !row.alarm)) return
  const every = row.every && spanSeconds(trusted(parseSpan(row.every)), roundSeconds(play))
  const tick = every &&
    row.tickDamage && {
      every,
      next: play.state.clock + every,
      damage: row.tickDamage,
      castRestarts: !!row.castRestartsTick,
    }
  startEffect(play, {
    name: row.name,
    kind: 'mishap',
    owner: caster.id,
    targets: [asTarget(caster)],
    ends,
    blocks: [...(row.blocks ?? [])],
    shown: 'name',
    data: { text: row.text },
    ...(tick && { tick }),
    ...(row.touchDamage && { touchDamage: row.touchDamage }),
    ...(row.alarm && { alarm: row.alarm }),
  })
}

function* suffer(play: Play, mishap: Mishap, row: Row): Procedure {
  const { caster } = mishap
  if (row.retarget) yield* retarget(play, mishap, row.retarget)
  if (row.losesItem) yield* loseItem(play, caster)
  if (row.adjust) moveNumber(play, caster, row.adjust)
  const roll = { who: caster, label: `${row.name} damage`, variables: variablesOf(play, caster) }
  const amount = row.damage ? yield* rollFormula(play, trusted(parseFormula(row.damage)), roll) : 0
  if (row.damage || row.banishes)
    for (const victim of yield* victimsOf(play, caster, row)) {
      yield* damage(play, victim, { amount })
      if (row.banishes) change(play, victim, 'lost', true)
    }
  if (row.duration) yield* startTimer(play, caster, row, row.duration)
}

function rollTable(play: Play, { slot, caster, modifier }: Mishap, dice: string): Procedure<number> {
  const label = `${slot.label.replace(/ table$/, '')} roll${modifier ? ` ${signed(modifier)}` : ''}`
  return rollFormula(play, trusted(parseFormula(dice)), { who: caster, label })
}

function* consult(play: Play, mishap: Mishap, table: Table, depth: number): Procedure {
  const total = (yield* rollTable(play, mishap, table.dice)) + (mishap.modifier ?? 0)
  const rows = rowsFor(table.rows, total)
  if (rows.length === 0) note(play, `${table.name} has no row for ${total}`)
  for (const row of rows) {
    record(play, { type: 'mishap', name: row.name, total, text: row.text }, mishap.caster)
    yield* suffer(play, mishap, row)
  }
  const again = Math.max(0, ...rows.map((row) => row.rollAgain ?? 0))
  if (again && depth >= DEEPEST_REROLL) return note(play, 'No more rolls: the table has been rolled on three deep')
  for (let rolled = 0; rolled < again; rolled++) yield* consult(play, mishap, table, depth + 1)
}

/** Rolls on whichever table the campaign has put in the slot. Returns false if it has none. */
export function* rollMishap(play: Play, mishap: Mishap): Procedure<boolean> {
  if (tableChoice(play, mishap.slot) === 'none') return false
  const table = tableIn({ ...play, state: play.before }, mishap.slot)
  if (table) yield* consult(play, mishap, table, 0)
  else {
    const total = (yield* rollTable(play, mishap, mishap.slot.dice)) + (mishap.modifier ?? 0)
    const text = yield* askText(`Look up ${total} in your book. What happens?`, ['Enter alone logs just the number.'])
    record(play, { type: 'mishap', name: mishap.slot.label, total, text }, mishap.caster)
  }
  return true
}
