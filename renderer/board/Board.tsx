import { useEffect, useRef } from 'react'
import { isUsingPointer } from '../app/clicks'
import { runAction } from '../app/intents'
import { useBoard } from '../app/state'
import { CharacterCard } from './CharacterCard'
import { EmptyBoard } from './EmptyBoard'
import './board.css'

const ONE_ROW = 3

/** One row of cards has the height for long lists, and two rows have not. */
const ROWS_SHOWN = { oneRow: 16, more: 6 }

export function Board() {
  const { cards, away, result } = useBoard()
  const grid = useRef<HTMLDivElement>(null)
  const place = cards.length > 2 * ONE_ROW ? cards.findIndex(({ name }) => name === result?.who) : -1
  // In a party too large for the screen, whoever has just acted by a typed line is brought into sight.
  useEffect(() => {
    if (place >= 0 && !isUsingPointer.get())
      requestAnimationFrame(() => grid.current?.children[place]?.scrollIntoView({ block: 'nearest' }))
  }, [place, result?.n])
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
            <button key={action.label} className="small" onClick={() => runAction(action)}>
              Bring back {action.label}
            </button>
          ))}
        </p>
      )}
    </>
  )
}
