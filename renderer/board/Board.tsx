import { memo, useEffect, useRef } from 'react'
import type { BoardView } from '../../shared/views'
import { act } from '../app/intents'
import { CharacterCard } from './CharacterCard'
import { EmptyBoard } from './EmptyBoard'
import './board.css'

const ONE_ROW = 3

/** One row of cards has the height for long lists, and two rows have not. */
const ROWS_SHOWN = { oneRow: 16, more: 6 }

export const Board = memo(function Board({
  cards,
  away,
  acting,
}: Pick<BoardView, 'cards' | 'away'> & { acting?: string }) {
  const grid = useRef<HTMLDivElement>(null)
  const place = cards.length > 2 * ONE_ROW ? cards.findIndex(({ name }) => name === acting) : -1
  // Every view brings new cards, so it is what this one says that must have changed.
  const acted = JSON.stringify(cards[place])
  // In a party too large for the screen, whoever has just acted is brought into sight.
  useEffect(() => {
    if (acted) requestAnimationFrame(() => grid.current?.children[place]?.scrollIntoView({ block: 'nearest' }))
  }, [place, acted])
  return (
    <>
      <h1 className="unseen">The board</h1>
      {cards.length === 0 ? (
        <EmptyBoard />
      ) : (
        <div className="cards" ref={grid}>
          {cards.map((card) => (
            <CharacterCard
              key={card.id}
              card={card}
              rows={cards.length <= ONE_ROW ? ROWS_SHOWN.oneRow : ROWS_SHOWN.more}
            />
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
