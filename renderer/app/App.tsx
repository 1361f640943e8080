import { Board } from '../board/Board'
import { Side } from '../board/Side'
import { TopBar } from '../board/TopBar'
import { Dock } from '../dock/Dock'
import { StartScreen } from '../start/StartScreen'
import { Notices } from './Notices'
import { useSignal } from './signal'
import { aside, overlay, screen, view } from './state'
import './app.css'

/** Results worth showing even away from the board. */
const IN_PLAY = ['cast', 'action', 'time']

export function App() {
  const app = useSignal(view)
  const { name, content } = useSignal(screen)
  const dialog = useSignal(overlay)
  const reading = useSignal(aside)
  if (!app) return null
  const { board } = app
  return (
    <>
      {board ? (
        <div className="console" data-screen={name}>
          <TopBar board={board} screen={name} players={app.players} />
          <main key={name}>
            {content ?? <Board cards={board.cards} away={board.away} acting={board.result?.who} />}
          </main>
          {reading}
          {!content && <Side board={board} />}
          <Dock key={board.path} board={board} showsResult={!content || IN_PLAY.includes(board.result?.kind ?? '')} />
        </div>
      ) : (
        <StartScreen recent={app.recent} problem={app.problem} />
      )}
      {dialog}
      <Notices />
    </>
  )
}
