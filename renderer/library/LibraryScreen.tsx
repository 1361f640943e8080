import { ClipboardPaste, Download, Plus, Upload } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { Catalogue, Choice } from '../../shared/commands'
import { defaultsOf, type GameInfo } from '../../shared/fields'
import type { LibraryEntry, LibraryItem } from '../../shared/ipc/library'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { showOutcome } from '../app/feedback'
import { useSignal } from '../app/signal'
import { libraryShowsGames, openDialog } from '../app/state'
import { gameChoices } from '../forms/GameSelect'
import { Options } from '../forms/inputs'
import { importChosenFiles } from '../import/read-import'
import { accent } from '../ui/accent'
import { VirtualList } from '../ui/VirtualList'
import { Games } from './games/Games'
import { LastChange } from './LastChange'
import { SpellEditor } from './SpellEditor'
import { TableEditor } from './TableEditor'
import './library.css'

type Kind = LibraryItem['kind']

function blank(kind: Kind, game: GameInfo): LibraryEntry {
  const common = { id: '', game: game.id, name: '', origin: 'homebrew' as const }
  const about = { origin: 'Not yet saved', usedBy: [], studiedBy: [], linkedFrom: [] }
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

const ALL_GAMES = '*'

/** The games in play come first, and the rest wait under “Other games”. */
function scopesOf(catalogue: Catalogue): Choice[] {
  const games = gameChoices(catalogue)
  const inPlay = games.filter(({ group }) => !group)
  const others = games.filter(({ group }) => group)
  if (others.length === 0) return [{ id: '', label: 'All games' }, ...games]
  const own =
    inPlay.length > 1 ? [{ id: '', label: 'Games in play' }, ...inPlay] : inPlay.map((game) => ({ ...game, id: '' }))
  return [...own, ...others, { ...others[0], id: ALL_GAMES, label: 'All games' }]
}

export function LibraryScreen() {
  // `scope` is a game's id, `ALL_GAMES`, or empty for the games in play.
  const [filter, setFilter] = useState({ text: '', scope: '', kind: 'spell' as Kind })
  const { text, scope, kind } = filter
  const [picked, setPicked] = useState<string | null>()
  const showsGames = useSignal(libraryShowsGames)
  useEffect(() => () => libraryShowsGames.set(false), [])
  const catalogue = useQuery('play:catalogue', null)
  const everyGame = catalogue?.games.map(({ id }) => id) ?? []
  const inPlay = catalogue?.shown ?? []
  const games = scope === ALL_GAMES ? everyGame : scope ? [scope] : inPlay
  const items = useQuery('library:list', catalogue && { text, games, kind })
  const creating = picked === null
  const chosen = creating ? -1 : Math.max(0, items?.findIndex(({ id }) => id === picked) ?? 0)
  const saved = useQuery('library:get', items?.[chosen]?.id)
  const gameOf = (id: string | undefined) => catalogue?.games.find((game) => game.id === id)
  const onlyGame = games.length === 1 ? games[0] : undefined
  const home = gameOf(onlyGame ?? inPlay[0])
  const entry = creating && home ? blank(kind, home) : saved

  function narrow(changes: Partial<typeof filter>) {
    libraryShowsGames.set(false)
    setFilter({ ...filter, ...changes })
    setPicked(undefined)
  }

  function reveal(id: string, game: string) {
    if (!games.includes(game)) setFilter({ text: '', scope: game, kind })
    else if (id !== items?.[chosen]?.id) setFilter({ ...filter, text: '' })
    setPicked(id)
  }

  function itemRow(index: number) {
    const { game, name, detail } = items?.[index] ?? {}
    return (
      <>
        <span className="dot" {...accent(gameOf(game)?.hue)} />
        <span className="clipped grow">{name}</span>
        <small className="item-detail">{[!onlyGame && gameOf(game)?.name, detail].filter(Boolean).join(' · ')}</small>
      </>
    )
  }

  const heading = (
    <>
      <h1>Library</h1>
      <button aria-pressed={!showsGames && kind === 'spell'} onClick={() => narrow({ kind: 'spell' })}>
        Spells
      </button>
      <button aria-pressed={!showsGames && kind === 'table'} onClick={() => narrow({ kind: 'table' })}>
        Tables
      </button>
      <button aria-pressed={showsGames} onClick={() => libraryShowsGames.set(true)}>
        Games
      </button>
    </>
  )

  if (showsGames)
    return (
      <div className="browser">
        <div className="row">{heading}</div>
        <div className="browser-panes library-panes">
          <Games />
          <LastChange />
        </div>
      </div>
    )

  return (
    <div className="browser">
      <div className="row">
        {heading}
        <select aria-label="Show game" value={scope} onChange={({ target }) => narrow({ scope: target.value })}>
          {catalogue && <Options options={scopesOf(catalogue)} />}
        </select>
        <input
          className="search"
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          value={text}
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
        <button onClick={() => void call('library:export', { as: 'pack', game: onlyGame ?? null }).then(showOutcome)}>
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
          <div className="empty panel stack">
            {items && (
              <p>
                {text ? `No ${kind} matches.` : `There are no ${kind}s yet.`} Make a new one, paste some, or drop a file
                on this window.
              </p>
            )}
            {items && games.length < everyGame.length && (
              <button onClick={() => narrow({ scope: ALL_GAMES })}>Look in the other games too</button>
            )}
          </div>
        )}
        {entry && catalogue && 'spell' in entry && (
          <SpellEditor key={JSON.stringify(entry.spell)} entry={entry} catalogue={catalogue} onSaved={reveal} />
        )}
        {entry && catalogue && 'table' in entry && (
          <TableEditor key={JSON.stringify(entry.table)} entry={entry} catalogue={catalogue} onSaved={reveal} />
        )}
        <LastChange />
      </div>
    </div>
  )
}
