import { X } from 'lucide-react'
import type { RecentCampaign } from '../../shared/ipc/campaigns'
import type { Result } from '../../shared/result'
import { call } from '../app/bridge'

export const RecentList = ({ recent, onOpened }: { recent: RecentCampaign[]; onOpened(result: Result): void }) =>
  recent.length > 0 && (
    <div className="recent-campaigns">
      <p className="caption">Recent</p>
      {recent.map(({ name, path }) => (
        <div key={path}>
          <button
            type="button"
            className="quiet grow"
            title={path}
            onClick={() => void call('campaign:open', path).then(onOpened)}
          >
            <b className="clipped">{name}</b> <small className="clipped grow">{path}</small>
          </button>
          <button
            type="button"
            className="quiet icon"
            aria-label={`Remove ${name} from Recent`}
            title="Remove from Recent"
            onClick={() => void call('campaign:dropRecent', path)}
          >
            <X />
          </button>
        </div>
      ))}
    </div>
  )
