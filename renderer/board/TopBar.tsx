import { ChevronDown, CircleQuestionMark, Dices, Moon, Redo2, Swords, Tv, Undo2, UserPlus } from 'lucide-react'
import type { ComponentProps } from 'react'
import { action, formAction } from '../../shared/commands'
import type { PlayersSetup } from '../../shared/ipc/display'
import type { BoardView } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { runAction, sendCommand } from '../app/intents'
import { openDialog, showScreen, type ScreenName } from '../app/state'
import { Clock } from '../ui/Clock'
import { Menu } from '../ui/Menu'
import { campaignMenu, partyMenu, restMenu, ROLL_MENU, TIME_MENU } from './top-menus'
import './top-bar.css'

const STEPS = [
  action('+ Round', 'wait', { time: '1r' }),
  action('+10 min', 'wait', { time: '10m' }),
  action('+1 hour', 'wait', { time: '1h' }),
]
const SCREENS: [ScreenName, string][] = [
  ['board', 'Board'],
  ['log', 'Log'],
  ['library', 'Library'],
  ['settings', 'Settings'],
]

function CampaignMenu({ board }: { board: BoardView }) {
  const { name, session } = board
  return (
    <Menu label="Campaign and session" className="quiet campaign-button" groups={campaignMenu(board)}>
      <span>
        <b className="clipped">{name}</b>
        <span className="clipped">
          {session?.open ? `Session ${session.number}${session.title && `: ${session.title}`}` : 'Between sessions'}
        </span>
      </span>
      <ChevronDown />
    </Menu>
  )
}

function FightButton({ fighting }: { fighting: boolean }) {
  const step = fighting ? action('End the fight', 'fight', { step: 'end' }) : action('Start a fight', 'fight')
  return (
    <button className="fight-button" aria-label={step.label} title={step.label} onClick={() => runAction(step)}>
      <Swords /> {fighting ? 'End' : 'Fight'}
    </button>
  )
}

/** What there is no use for until someone is at the table. */
const PartyButtons = ({ board }: { board: BoardView }) => (
  <>
    <div className="joined">
      <button title="A night’s sleep for everyone" onClick={() => void sendCommand({ verb: 'sleep', args: {} })}>
        <Moon /> Rest
      </button>
      <Menu label="Ways to rest" className="chevron" groups={restMenu(board)}>
        <ChevronDown />
      </Menu>
    </div>
    <FightButton fighting={board.fight !== null} />
    <Menu label="Party and foes" groups={partyMenu(board)}>
      Party <ChevronDown />
    </Menu>
  </>
)

function IconButton({ label, lit, ...button }: ComponentProps<'button'> & { label: string; lit?: boolean }) {
  return <button className={`quiet icon ${lit ? 'lit' : ''}`} aria-label={label} title={label} {...button} />
}

function StepButton({ verb, label, step }: { verb: 'undo' | 'redo'; label: string; step: string | null }) {
  const title = step ? `${label}: ${step}` : label
  return (
    <IconButton
      label={label}
      title={title}
      disabled={!step}
      {...REPEATABLE}
      onClick={() => runAction(action(label, verb))}
    >
      {verb === 'undo' ? <Undo2 /> : <Redo2 />}
    </IconButton>
  )
}

export function TopBar({ board, screen, players }: { board: BoardView; screen: ScreenName; players: PlayersSetup }) {
  const blanked = players.open && players.blank
  const showHelp = () => openDialog({ kind: 'help' })
  return (
    <header className="top-bar">
      <Clock clock={board.clock} />
      <div className="play-buttons">
        <div className="joined" role="group" aria-label="Move the clock">
          {STEPS.map((step) => (
            <button key={step.label} {...REPEATABLE} onClick={() => runAction(step)}>
              {step.label}
            </button>
          ))}
          <Menu label="Time" className="chevron" groups={TIME_MENU}>
            <ChevronDown />
          </Menu>
        </div>
        {board.cards.length > 0 && <PartyButtons board={board} />}
        <Menu label="Roll dice" groups={ROLL_MENU}>
          Roll <ChevronDown />
        </Menu>
      </div>
      <CampaignMenu board={board} />
      <StepButton verb="undo" label="Undo" step={board.question ? 'the open question' : board.undo} />
      <StepButton verb="redo" label="Redo" step={board.redo} />
      <button
        className="quiet"
        aria-pressed={board.autoDice}
        aria-label="Auto dice"
        title="Auto dice: the console rolls every roll without asking"
        onClick={() => void sendCommand({ verb: 'dice', args: { mode: board.autoDice ? 'ask' : 'auto' } })}
      >
        <Dices /> <span className="optional-word">Auto dice</span>
      </button>
      <IconButton label="Add a character" onClick={() => runAction(formAction('', 'add'))}>
        <UserPlus />
      </IconButton>
      <IconButton
        label="Players’ screen"
        lit={players.open}
        title={blanked ? 'Players’ screen: blanked' : 'Players’ screen'}
        onClick={() => openDialog({ kind: 'players' })}
      >
        <Tv strokeDasharray={blanked ? '2 4' : undefined} />
      </IconButton>
      <nav aria-label="Screens">
        {SCREENS.map(([name, label]) => (
          <button
            key={name}
            className="quiet"
            aria-current={name === screen && 'page'}
            onClick={() => showScreen(name)}
          >
            {label}
          </button>
        ))}
      </nav>
      <IconButton label="Help" title="Commands and shortcuts (F1)" onClick={showHelp}>
        <CircleQuestionMark />
      </IconButton>
    </header>
  )
}
