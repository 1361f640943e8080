import { useEffect } from 'react'
import type { BoardView, Card } from '../../shared/views'
import { isUsingPointer } from '../app/clicks'
import { runAction } from '../app/intents'
import { useBoard } from '../app/state'
import { CharacterCard, isLarge } from './CharacterCard'
import { EmptyBoard } from './EmptyBoard'
import { useFittedBoard } from './use-fitted-board'
import './board.css'

/** All that the board's arrangement depends on, beside the window. */
const rosterOf = ({ cards, fight, away }: BoardView) =>
  JSON.stringify([cards.map(({ id, npc, spells, meters }) => [id, npc, spells.length, meters.length]), !fight, away])

function Group({ name, cards, actors }: { name: string; cards: Card[]; actors: string[] }) {
  if (cards.length === 0) return null
  return (
    <div className={name}>
      {cards.map((card) => (
        <CharacterCard key={card.id} card={card} acting={actors.includes(card.id)} />
      ))}
    </div>
  )
}

export function Board() {
  const board = useBoard()
  const { cards, away, result, fight, revision } = board
  const companions = cards.filter((card) => !isLarge(card) && !card.npc)
  const foes = cards.filter(({ npc }) => npc)
  const box = useFittedBoard(rosterOf(board), companions.length > 0, foes.length > 0)
  const actors = fight?.turns.find(({ current }) => current)?.actors ?? []
  const who = result?.kind === 'fight' ? cards.find(({ id }) => id === actors[0])?.name : result?.who
  // In a party too large for the screen, the keyboard brings whoever has just acted, or is to act, into sight.
  useEffect(() => {
    if (!who || isUsingPointer.get()) return
    const card = box.current?.querySelector(`section[aria-label="${CSS.escape(who)}"]`)
    requestAnimationFrame(() => card?.firstElementChild?.scrollIntoView({ block: 'nearest' }))
  }, [box, who, revision])
  return (
    <>
      <h1 className="unseen">The board</h1>
      {cards.length === 0 && <EmptyBoard />}
      <div className="board" ref={box}>
        <Group name="large-cards" cards={cards.filter(isLarge)} actors={actors} />
        <Group name="companions" cards={companions} actors={actors} />
        <Group name="foes" cards={foes} actors={actors} />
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
      </div>
    </>
  )
}
