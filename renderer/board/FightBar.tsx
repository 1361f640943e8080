import { Ellipsis } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { BAR_SHORTCUTS } from '../../shared/shortcuts'
import type { FightView } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { runAction } from '../app/intents'
import { itemsOf, Menu } from '../ui/Menu'
import { TurnsWithMenus } from './Turns'
import './fight-bar.css'

export function FightBar({ fight: { round, turns, actions } }: { fight: FightView }) {
  const bar = useRef<HTMLElement>(null)
  const [first, ...others] = actions
  const reveal = others.find(({ command }) => command.verb === 'reveal')
  const current = turns.find((turn) => turn.current)?.id
  useEffect(() => {
    if (current) bar.current?.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' })
  }, [current])
  return (
    <section className="fight-bar" aria-label="Fight" ref={bar}>
      <h2>Round {round} </h2>
      <TurnsWithMenus turns={turns} />
      {reveal && <button onClick={() => runAction(reveal)}>{reveal.label}</button>}
      {first && (
        <button className="primary" {...REPEATABLE} onClick={() => runAction(first)}>
          {first.label} <kbd aria-hidden>{BAR_SHORTCUTS.next.keys[0]}</kbd>
        </button>
      )}
      <Menu
        label="Fight actions"
        className="quiet icon"
        groups={[{ items: itemsOf(others.filter((other) => other !== reveal)) }]}
      >
        <Ellipsis />
      </Menu>
    </section>
  )
}
