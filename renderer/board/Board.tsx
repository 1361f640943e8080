import { memo } from 'react'
import type { BoardView } from '../../shared/views'
import { act } from '../app/intents'
import { CharacterCard } from './CharacterCard'
import { EmptyBoard } from './EmptyBoard'
import './board.css'

/** One row of cards has the height for long lists, and two rows have not. */
const ROWS_SHOWN = { oneRow: 16, more: 6 }

export const Board = memo(function Board({ cards, away }: Pick<BoardView, 'cards' | 'away'>) {
  return (
    <>
      <h1 className="unseen">The board</h1>
      {cards.length === 0 ? (
        <EmptyBoard />
      ) : (
        <div className="cards">
          {cards.map((card) => (
            <CharacterCard key={card.id} card={card} rows={cards.length <= 3 ? ROWS_SHOWN.oneRow : ROWS_SHOWN.more} />
          ))}
        </div>
      )}
      {away.length > 0 && (
        <p className="away row">
          <span className="caption">Away</span>
          {away.map((action) => (
            <button key={action.label} className="small" onClick={() => act(action)}>
              Bring back {action.label}
            </button>
          ))}
        </p>
      )}
    </>
  )
})
