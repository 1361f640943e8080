import { ChevronDown, CircleQuestionMark, Dices, Ellipsis, Moon, Redo2, Tv, Undo2, UserPlus } from 'lucide-react'
import type { ComponentProps } from 'react'
import { action, formAction } from '../../shared/commands'
import type { PlayersSetup } from '../../shared/ipc/display'
import type { BoardView } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { runAction, sendCommand } from '../app/intents'
import { openDialog, showScreen, type ScreenName } from '../app/state'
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

function CampaignMenu({ name, session }: Pick<BoardView, 'name' | 'session'>) {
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
}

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
  const more = [itemsOf(TIME), itemsOf(NOTES), itemsOf(board.menu), [{ label: 'Every command…', run: showHelp }]]
  return (
    <header className="top-bar">
      <p className="clock" role="status" aria-label="Game clock">
        {board.clock}
      </p>
      <div className="clock-buttons" role="group" aria-label="Move the clock">
        {STEPS.map((step) => (
          <button key={step.label} {...REPEATABLE} onClick={() => runAction(step)}>
            {step.label}
          </button>
        ))}
        <button onClick={() => void sendCommand({ verb: 'sleep', args: {} })}>
          <Moon /> Rest
        </button>
      </div>
      <CampaignMenu name={board.name} session={board.session} />
      <StepButton verb="undo" label="Undo" step={board.question ? 'the open question' : board.undo} />
      <StepButton verb="redo" label="Redo" step={board.redo} />
      <button
        className="quiet"
        aria-pressed={board.autoDice}
        title="The console rolls every roll without asking"
        onClick={() => void sendCommand({ verb: 'dice', args: { mode: board.autoDice ? 'ask' : 'auto' } })}
      >
        <Dices /> Auto dice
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
      <Menu label="More" className="quiet icon" groups={more}>
        <Ellipsis />
      </Menu>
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
