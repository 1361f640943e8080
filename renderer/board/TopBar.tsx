import { ChevronDown, CircleQuestionMark, Dices, Ellipsis, Moon, Redo2, Tv, Undo2, UserPlus } from 'lucide-react'
import { memo } from 'react'
import { action, formAction } from '../../shared/commands'
import type { PlayersSetup } from '../../shared/ipc/display'
import type { BoardView } from '../../shared/views'
import { act, follow, send } from '../app/intents'
import type { ScreenName } from '../app/state'
import { itemsOf, Menu } from '../ui/Menu'
import './top-bar.css'

const STEPS = [
  action('+ Round', 'wait', { time: '1r' }),
  action('+10 min', 'wait', { time: '10m' }),
  action('+1 hour', 'wait', { time: '1h' }),
  action('End scene', 'scene'),
]
const SCREENS: [ScreenName, string][] = [
  ['board', 'Board'],
  ['log', 'Log'],
  ['library', 'Library'],
  ['settings', 'Settings'],
]
const TIME = [
  formAction('Move the clock…', 'wait'),
  formAction('Sleep with watches…', 'sleep', { time: '4h' }),
  formAction('Downtime…', 'downtime', { time: '7d' }),
  formAction('Start a timer…', 'timer'),
]
const NOTES = [formAction('Write a note…', 'note'), formAction('Write a secret note…', 'secret')]
const FILES = [
  action('Export…', 'export'),
  action('Import…', 'import'),
  action('Backups…', 'backups'),
  action('Campaigns…', 'campaign'),
]

const ClockButtons = memo(function ClockButtons() {
  return (
    <div className="clock-buttons" role="group" aria-label="Move the clock">
      {STEPS.map((step) => (
        <button key={step.label} onClick={() => act(step)}>
          {step.label}
        </button>
      ))}
      <button onClick={() => void send({ verb: 'sleep', args: {} })}>
        <Moon /> Rest
      </button>
    </div>
  )
})

const CampaignMenu = memo(function CampaignMenu({ name, session }: Pick<BoardView, 'name' | 'session'>) {
  const sessionActions = session?.open
    ? [
        action('End the session', 'session', { step: 'end' }),
        formAction('Title the session…', 'session', { step: 'title', title: session.title }),
      ]
    : [formAction('Start a session…', 'session', { step: 'start' })]
  return (
    <Menu
      label="Campaign and session"
      className="quiet campaign-button"
      groups={[itemsOf(sessionActions), itemsOf(FILES)]}
    >
      <span>
        <b className="clipped">{name}</b>
        <span className="clipped">
          {session?.open ? `Session ${session.number}${session.title && `: ${session.title}`}` : 'Between sessions'}
        </span>
      </span>
      <ChevronDown />
    </Menu>
  )
})

const STEP_ICONS = { undo: <Undo2 />, redo: <Redo2 /> }

function StepButton({ verb, label, title }: { verb: 'undo' | 'redo'; label: string; title: string | null }) {
  return (
    <button
      className="quiet icon"
      aria-label={label}
      title={title ? `${label}: ${title}` : label}
      disabled={!title}
      onClick={() => void send({ verb, args: {} })}
    >
      {STEP_ICONS[verb]}
    </button>
  )
}

const Tools = memo(function Tools({
  autoDice,
  menu,
  screen,
  players,
}: Pick<BoardView, 'autoDice' | 'menu'> & Omit<Props, 'board'>) {
  const everything = { label: 'Every command…', run: () => void follow({ show: 'help' }) }
  return (
    <>
      <button
        className="quiet"
        aria-pressed={autoDice}
        title="The console rolls every roll without asking"
        onClick={() => void send({ verb: 'dice', args: { mode: autoDice ? 'ask' : 'auto' } })}
      >
        <Dices /> Auto dice
      </button>
      <button
        className="quiet icon"
        aria-label="Add a character"
        title="Add a character"
        onClick={() => void follow({ show: 'add' })}
      >
        <UserPlus />
      </button>
      <button
        className={`quiet icon ${players.open ? 'lit' : ''}`}
        aria-label="Players’ screen"
        title={players.open && players.blank ? 'Players’ screen: blanked' : 'Players’ screen'}
        onClick={() => void follow({ show: 'players' })}
      >
        <Tv strokeDasharray={players.open && players.blank ? '2 4' : undefined} />
      </button>
      <Menu label="More" className="quiet icon" groups={[itemsOf(TIME), itemsOf(NOTES), itemsOf(menu), [everything]]}>
        <Ellipsis />
      </Menu>
      <nav aria-label="Screens">
        {SCREENS.map(([name, label]) => (
          <button
            key={name}
            className="quiet"
            aria-current={name === screen ? 'page' : undefined}
            onClick={() => void follow({ show: name })}
          >
            {label}
          </button>
        ))}
      </nav>
      <button
        className="quiet icon"
        aria-label="Help"
        title="Commands and shortcuts (F1)"
        onClick={() => void follow({ show: 'help' })}
      >
        <CircleQuestionMark />
      </button>
    </>
  )
})

interface Props {
  board: BoardView
  screen: ScreenName
  players: PlayersSetup
}

export function TopBar({ board, screen, players }: Props) {
  return (
    <header className="top-bar">
      <p className="clock" role="status" aria-label="Game clock">
        {board.clock}
      </p>
      <ClockButtons />
      <CampaignMenu name={board.name} session={board.session} />
      <StepButton verb="undo" label="Undo" title={board.undo} />
      <StepButton verb="redo" label="Redo" title={board.redo} />
      <Tools autoDice={board.autoDice} menu={board.menu} screen={screen} players={players} />
    </header>
  )
}
