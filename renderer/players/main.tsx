import { createRoot } from 'react-dom/client'
import '../styles/index.css'
import type { PlayersBridge } from '../../shared/ipc/contract'
import { PlayersScreen } from './PlayersScreen'

const root = createRoot(document.getElementById('root') as HTMLElement)

;(window as unknown as { players: PlayersBridge }).players.listen(({ theme, size, view }) => {
  document.documentElement.dataset.theme = theme
  root.render(<PlayersScreen view={view} size={size / 100} />)
})
