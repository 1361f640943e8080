import { FilePlus, FolderOpen, Sparkles } from 'lucide-react'
import type { AppView } from '../../shared/ipc/display'
import { call } from '../app/bridge'
import { useSignal } from '../app/signal'
import { refusal, showOutcome } from '../app/feedback'
import icon from '../assets/icon.svg'
import { Alert } from '../ui/Alert'
import { BackupOffer } from './BackupOffer'
import { RecentList } from './RecentList'
import './start.css'

const WAYS_IN = [
  { what: 'new', Icon: FilePlus, label: 'New campaign', hint: 'One file, saved as you play' },
  { what: 'open', Icon: FolderOpen, label: 'Open a campaign', hint: 'Or drop its file on this window' },
  { what: 'sample', Icon: Sparkles, label: 'Sample campaign', hint: 'A party in mid-adventure, to try things on' },
] as const

export function StartScreen({ recent, problem }: Pick<AppView, 'recent' | 'problem'>) {
  const alert = useSignal(refusal)?.error ?? problem?.message
  return (
    <main className="start">
      <img src={icon} alt="" />
      <h1>Spellwarden</h1>
      <p className="soft">What each caster can still do, how hard it is, and what is about to go off.</p>
      <Alert message={alert}>
        <BackupOffer alert={alert} />
      </Alert>
      <div className="ways-in">
        {WAYS_IN.map(({ what, Icon, label, hint }) => (
          <button
            key={what}
            autoFocus={what === 'new'}
            onClick={() => void call('campaign:do', what).then(showOutcome)}
          >
            <Icon />
            <b>{label}</b> <small>{hint}</small>
          </button>
        ))}
      </div>
      <RecentList recent={recent} onOpened={showOutcome} />
    </main>
  )
}
