import { ClipboardPaste, Download, Plus, Upload } from 'lucide-react'
import { useState } from 'react'
import { defaultsOf, type GameInfo } from '../../shared/fields'
import type { LibraryEntry, LibraryItem } from '../../shared/ipc/library'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { showOutcome } from '../app/feedback'
import { openDialog } from '../app/state'
import { importChosenFiles } from '../import/read-import'
import { accent } from '../ui/accent'
import { Filter } from '../ui/Filter'
import { VirtualList } from '../ui/VirtualList'
import { SpellEditor } from './SpellEditor'
import { TableEditor } from './TableEditor'
import './library.css'

type Kind = LibraryItem['kind']

function blank(kind: Kind, game: GameInfo): LibraryEntry {
  const common = { id: '', game: game.id, name: '', origin: 'homebrew' as const }
  const about = { origin: 'Not yet saved', usedBy: [] }
  if (kind === 'table')
    return { ...about, table: { ...common, dice: '1d6', rows: [{ min: 1, max: 6, name: '', text: '' }] } }
  return {
    ...about,
    spell: {
      ...common,
      text: '',
      range: '',
      duration: 'instant',
      damage: '',
      numbers: [],
      tags: [],
      values: defaultsOf(game.spellFields),
    },
  }
}

export function LibraryScreen() {
  const [filter, setFilter] = useState<{ text: string; game: string | null; kind: Kind }>({
    text: '',
    game: null,
    kind: 'spell',
  })
  const [picked, setPicked] = useState<string | null>()
  const catalogue = useQuery('play:catalogue', null)
  const games = catalogue?.games
  const items = useQuery('library:list', filter)
  const creating = picked === null
  const chosen = creating ? -1 : Math.max(0, items?.findIndex(({ id }) => id === picked) ?? 0)
  const saved = useQuery('library:get', items?.[chosen]?.id)
  const gameOf = (id: string | null) => games?.find((game) => game.id === id)
  const home = gameOf(filter.game) ?? games?.[0]
  const entry = creating && home ? blank(filter.kind, home) : saved
  const { kind } = filter

  function narrow(changes: Partial<typeof filter>) {
    setFilter({ ...filter, ...changes })
    setPicked(undefined)
  }

  function reveal(id: string) {
    if (id !== items?.[chosen]?.id) setFilter({ text: '', game: null, kind })
    setPicked(id)
  }

  function itemRow(index: number) {
    const { game = null, name, detail } = items?.[index] ?? {}
    return (
      <>
        <span className="dot" {...accent(gameOf(game)?.hue)} />
        <span className="clipped grow">{name}</span>
        <small className="item-detail">
          {[!filter.game && gameOf(game)?.name, detail].filter(Boolean).join(' · ')}
        </small>
      </>
    )
  }

  return (
    <div className="browser">
      <div className="row">
        <h1>Library</h1>
        <button aria-pressed={kind === 'spell'} onClick={() => narrow({ kind: 'spell' })}>
          Spells
        </button>
        <button aria-pressed={kind === 'table'} onClick={() => narrow({ kind: 'table' })}>
          Tables
        </button>
        <Filter
          label="Show game"
          all="All games"
          options={games?.map(({ id, name }) => ({ id, label: name })) ?? []}
          value={filter.game}
          onChange={(game) => narrow({ game })}
        />
        <input
          className="search"
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          value={filter.text}
          onChange={(event) => narrow({ text: event.target.value })}
        />
        <button onClick={() => setPicked(null)}>
          <Plus /> New {kind}
        </button>
        <button onClick={() => void importChosenFiles()}>
          <Upload /> From a file…
        </button>
        <button onClick={() => openDialog({ kind: 'paste' })}>
          <ClipboardPaste /> Paste…
        </button>
        <button onClick={() => void call('library:export', { as: 'pack', game: filter.game }).then(showOutcome)}>
          <Download /> Export a pack…
        </button>
      </div>
      <div className="browser-panes library-panes">
        {items?.length ? (
          <VirtualList
            label={plural(items.length, kind)}
            count={items.length}
            rowHeight={36}
            chosen={chosen}
            identity={JSON.stringify(filter)}
            onChoose={(index) => setPicked(items[index]?.id)}
          >
            {itemRow}
          </VirtualList>
        ) : (
          <p className="empty panel">
            {items && `No ${kind} matches. Make a new one, paste some, or drop a file on this window.`}
          </p>
        )}
        {entry && catalogue && 'spell' in entry && (
          <SpellEditor key={JSON.stringify(entry.spell)} entry={entry} catalogue={catalogue} onSaved={reveal} />
        )}
        {entry && catalogue && 'table' in entry && (
          <TableEditor key={JSON.stringify(entry.table)} entry={entry} catalogue={catalogue} onSaved={reveal} />
        )}
      </div>
    </div>
  )
}
