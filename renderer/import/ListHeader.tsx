import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ListChoices, PreviewList } from '../../shared/ipc/import'
import { Checkbox, Select, TextInput } from '../forms/inputs'
import type { Revising } from './revising'

const KINDS = [
  { id: 'spells', label: 'Spells' },
  { id: 'table', label: 'A table' },
  { id: 'none', label: 'Leave it out' },
] as const

function Pager({ preview: { shown }, choices, choose }: Revising) {
  const { list, page, pages, onlyMarked, marked } = shown
  const turnTo = (to: number) => choose({ view: { list, page: to, onlyMarked } })
  return (
    <div className="row import-pager">
      {marked > 0 && (
        <Checkbox
          label={`Only the ${marked} marked`}
          value={choices.view?.onlyMarked ?? onlyMarked}
          onChange={(only) => choose({ view: { list, page: 0, onlyMarked: only } })}
        />
      )}
      {pages > 1 && (
        <>
          <button
            type="button"
            className="icon"
            aria-label="Previous page"
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          >
            <ChevronLeft />
          </button>
          <small>
            {page + 1} of {pages}
          </small>
          <button
            type="button"
            className="icon"
            aria-label="Next page"
            disabled={page === pages - 1}
            onClick={() => turnTo(page + 1)}
          >
            <ChevronRight />
          </button>
        </>
      )}
    </div>
  )
}

/** The choices that bear on the list in sight. */
export function ListHeader({ list, ...revising }: Revising & { list: PreviewList }) {
  const { choices, choose, type } = revising
  const { id, table } = list
  const own = choices.lists?.[id] ?? {}
  const withChanges = (changes: ListChoices) => ({ ...choices.lists, [id]: { ...own, ...changes } })

  /** A slot holds one table, so choosing it here takes it from any other. */
  function putInto(slot: string) {
    const others = Object.entries(choices.lists ?? {}).map(([key, each]) => [
      key,
      each.slot === slot ? { ...each, slot: '' } : each,
    ])
    choose({ lists: { ...Object.fromEntries(others), [id]: { ...own, slot } } })
  }

  return (
    <div className="import-header">
      {!list.isFixed && (
        <Select
          label="Read as"
          options={[...KINDS]}
          value={own.kind ?? list.kind}
          // The spells' columns are counted across the lists, so another set of lists has other columns.
          onChange={(kind) =>
            choose({ lists: withChanges({ kind: KINDS.find((each) => each.id === kind)?.id }), columns: undefined })
          }
        />
      )}
      {table ? (
        <>
          <TextInput
            label="Table name"
            size="whole"
            value={own.name ?? list.name}
            onChange={(name) => type({ lists: withChanges({ name }) })}
          />
          <TextInput
            label="Dice"
            size="short"
            value={own.dice ?? table.dice}
            onChange={(dice) => type({ lists: withChanges({ dice }) })}
          />
          {table.slots.length > 0 && (
            <Select label="Use it as" none="Only add it" options={table.slots} value={table.slot} onChange={putInto} />
          )}
        </>
      ) : (
        <p className="import-title">
          {list.name === 'Spells' ? (
            <b>{list.size}</b>
          ) : (
            <>
              <b>{list.name}</b> <small>{list.size}</small>
            </>
          )}
        </p>
      )}
      <Pager {...revising} />
    </div>
  )
}
