import type { RecentCampaign } from '../../shared/ipc/campaigns'
import type { Result } from '../../shared/result'
import { call } from '../app/bridge'

export const RecentList = ({ recent, onOpened }: { recent: RecentCampaign[]; onOpened(result: Result): void }) =>
  recent.length > 0 && (
    <div className="recent-campaigns">
      <p className="caption">Recent</p>
      {recent.map(({ name, path }) => (
        <button
          key={path}
          type="button"
          className="quiet"
          title={path}
          onClick={() => void call('campaign:open', path).then(onOpened)}
        >
          <b className="clipped">{name}</b> <small className="clipped grow">{path}</small>
        </button>
      ))}
    </div>
  )
