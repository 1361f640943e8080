import { Plus } from 'lucide-react'
import { useState } from 'react'
import type { GameDraft } from '../../../shared/ipc/games'
import { LIMITS } from '../../../shared/limits'
import { useQuery } from '../../app/queries'
import { accent } from '../../ui/accent'
import { GameEditor } from './GameEditor'
import { NEW_GAME } from './starting-points'
import './games.css'

/** The library's games that are written as data: the campaign's own, and those that come with the app. */
export function Games() {
  const { games = [], tables = [] } = useQuery('games:list', null) ?? {}
  const [picked, setPicked] = useState<string | GameDraft>()
  const saved =
    typeof picked === 'object'
      ? { ...picked, isOwn: true, casters: [] }
      : (games.find(({ declaration }) => declaration.id === picked) ??
        games.find(({ casters }) => casters.length > 0) ??
        games[0])
  if (!saved) return null

  const copy = ({ declaration, mishaps }: GameDraft) =>
    setPicked({
      declaration: { ...declaration, name: `My ${declaration.name}`.slice(0, LIMITS.gameName) },
      mishaps,
      isNew: true,
    })

  return (
    <GameEditor
      key={JSON.stringify([saved.declaration, saved.mishaps])}
      saved={saved}
      tables={tables}
      onCopy={copy}
      onSaved={setPicked}
    >
      <div className="game-list" role="group" aria-label="Games">
        {games.map((game) => (
          <button
            key={game.declaration.id}
            aria-pressed={game === saved}
            onClick={() => setPicked(game.declaration.id)}
          >
            <span className="dot" {...accent(game.declaration.hue)} />
            <span className="clipped">{game.declaration.name}</span>
          </button>
        ))}
        <button
          aria-pressed={saved.isNew}
          onClick={() => setPicked({ declaration: NEW_GAME, mishaps: 'book', isNew: true })}
        >
          <Plus /> New game
        </button>
      </div>
    </GameEditor>
  )
}
