import { Board } from '../board/Board'
import { FightBar } from '../board/FightBar'
import { Side } from '../board/Side'
import { TopBar } from '../board/TopBar'
import { Dock } from '../dock/Dock'
import { StartScreen } from '../start/StartScreen'
import { Notices } from './Notices'
import { onFirstUse } from './on-first-use'
import { OpenDialog } from './OpenDialog'
import { useSignal } from './signal'
import { dialog, floatingPanel, revisionAtScreenChange, screen, view } from './state'
import './app.css'

/** Results worth showing even away from the board. */
const IN_PLAY = ['cast', 'action', 'time']

const RecapPanel = onFirstUse(async () => (await import('../board/RecapPanel')).RecapPanel)
const SCREENS = {
  board: Board,
  log: onFirstUse(async () => (await import('../log/LogScreen')).LogScreen),
  library: onFirstUse(async () => (await import('../library/LibraryScreen')).LibraryScreen),
  settings: onFirstUse(async () => (await import('../settings/SettingsScreen')).SettingsScreen),
}

export function App() {
  const app = useSignal(view)
  const name = useSignal(screen)
  const shownDialog = useSignal(dialog)
  const panel = useSignal(floatingPanel)
  const seenRevision = useSignal(revisionAtScreenChange)
  if (!app) return null
  const { board } = app
  const Screen = SCREENS[name]
  const isNews = board?.revision !== seenRevision && IN_PLAY.includes(board?.result?.kind ?? '')
  const showsResult = name === 'board' || isNews
  return (
    <>
      {board ? (
        <div className="console" data-screen={name}>
          <TopBar board={board} screen={name} players={app.players} />
          {board.fight && <FightBar fight={board.fight} />}
          <main key={name}>
            <Screen />
          </main>
          {panel?.kind === 'recap' && <RecapPanel recap={panel.recap} />}
          {name === 'board' && <Side board={board} />}
          <Dock key={board.path} board={board} showsResult={showsResult} />
        </div>
      ) : (
        <StartScreen recent={app.recent} problem={app.problem} />
      )}
      {shownDialog && <OpenDialog key={shownDialog.serial} state={shownDialog} />}
      <Notices />
    </>
  )
}
