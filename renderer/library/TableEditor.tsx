import { Dices, Plus } from 'lucide-react'
import { useState } from 'react'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Row, Table } from '../../shared/library'
import { listOf } from '../../shared/text'
import { call } from '../app/bridge'
import { REPEATABLE } from '../app/clicks'
import { sendCommand } from '../app/intents'
import { useQuery } from '../app/queries'
import { showOutcome } from '../app/feedback'
import { GameSelect } from '../forms/GameSelect'
import { Select, TextInput } from '../forms/inputs'
import { EditorFrame, type EditorProps } from './EditorFrame'
import { RowEditor } from './RowEditor'
import { useDraft } from '../forms/use-draft'

const ROWS_PER_PAGE = 100

export function TableEditor({ entry, catalogue, onSaved }: EditorProps<LibraryEntry & { table: Table }>) {
  const {
    draft: table,
    edit,
    status,
  } = useDraft(entry.table.id || 'new table', entry.table, ({ name }) => name || 'a new table')
  const [turnedTo, setPage] = useState(0)
  const [rolled, setRolled] = useState<{ total: number; rows: number[] } | null>(null)
  const { id, rows } = table
  const draft = { ...table, id: id || undefined }
  const check = useQuery('library:checkTable', draft)
  const game = catalogue.games.find((each) => each.id === table.game)
  const { changed } = status
  const editRow = (index: number, row: Row | null) =>
    edit({ rows: row ? rows.with(index, row) : rows.toSpliced(index, 1) })
  const page = Math.min(turnedTo, Math.floor(Math.max(0, rows.length - 1) / ROWS_PER_PAGE))
  const first = page * ROWS_PER_PAGE
  const pages = Array.from({ length: Math.ceil(rows.length / ROWS_PER_PAGE) }, (_, index) => ({
    id: String(index),
    label: `From row ${index * ROWS_PER_PAGE + 1}`,
  }))
  const exportAs = (as: 'markdown' | 'foundry') => void call('library:export', { as, id }).then(showOutcome)

  function addRow() {
    const next = Math.max(0, ...rows.map(({ min, max }) => max ?? min)) + 1
    edit({ rows: [...rows, { min: next, max: next, name: '', text: '' }] })
    setPage(Math.floor(rows.length / ROWS_PER_PAGE))
  }

  const buttons = id && !changed && (
    <>
      <button type="button" onClick={() => exportAs('markdown')}>
        As Markdown…
      </button>
      <button type="button" onClick={() => exportAs('foundry')}>
        For Foundry…
      </button>
    </>
  )
  return (
    <EditorFrame
      entry={entry}
      game={game}
      status={status}
      save={() => call('library:saveTable', draft)}
      onSaved={(saved) => onSaved(saved, table.game)}
      buttons={buttons}
    >
      <div className="fields">
        <TextInput label="Name" value={table.name} onChange={(name) => edit({ name })} />
        <GameSelect catalogue={catalogue} value={table.game} onChange={(next) => edit({ game: next })} />
        <TextInput label="Dice" size="short" value={table.dice} onChange={(dice) => edit({ dice })} />
        {pages.length > 1 && (
          <Select label="Rows shown" options={pages} value={String(page)} onChange={(next) => setPage(Number(next))} />
        )}
      </div>
      <div className="row" aria-live="polite">
        <button type="button" {...REPEATABLE} onClick={() => void call('library:testRoll', draft).then(setRolled)}>
          <Dices /> Test roll
        </button>
        {id &&
          !changed &&
          game?.tableSlots
            .filter(({ label }) => !entry.usedBy.includes(label))
            .map((slot) => (
              <button
                key={slot.id}
                type="button"
                className="quiet"
                onClick={() => void sendCommand({ verb: 'rule', args: { values: { [`table.${slot.id}`]: id } } })}
              >
                Use as the {slot.label}
              </button>
            ))}
        {rolled && (
          <b>
            Rolled {rolled.total}: {listOf(rolled.rows.map((index) => rows[index]?.name ?? '')) || 'no row'}
          </b>
        )}
        <span className="grow" />
        {check?.gaps.length ? <span className="badge danger">No row for {check.gaps.join(', ')}</span> : null}
        {check?.overlaps.length ? (
          <span className="badge warning">Rows overlap on {check.overlaps.join(', ')}</span>
        ) : null}
        {check && check.gaps.length + check.overlaps.length === 0 && <small>No gaps or overlaps</small>}
      </div>
      {check?.passesDice && (
        <small>
          These chances are for the bare dice. The higher rows come up only when something is added to the roll.
        </small>
      )}
      <ol className="table-rows">
        {rows.slice(first, first + ROWS_PER_PAGE).map((row, offset) => (
          <RowEditor
            key={first + offset}
            row={row}
            game={game}
            saves={catalogue.saves}
            number={first + offset + 1}
            chance={check?.chances?.[first + offset]}
            rolled={rolled?.rows.includes(first + offset)}
            onChange={(next) => editRow(first + offset, next)}
          />
        ))}
      </ol>
      <div className="row">
        <button type="button" {...REPEATABLE} onClick={addRow}>
          <Plus /> Add a row
        </button>
        {changed && check?.problem && <small>{check.problem}</small>}
      </div>
    </EditorFrame>
  )
}
