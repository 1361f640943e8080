import type { PlayersSetup } from '../../shared/ipc/display'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { useSignal } from '../app/signal'
import { view } from '../app/state'
import { Checkbox, Select } from '../forms/inputs'
import { Dialog } from '../ui/Dialog'
import { ONE_MONITOR_WARNING } from './one-monitor'

const SIZES = [60, 80, 100, 125, 150, 200, 250].map((size) => ({ id: String(size), label: `${size}%` }))

const set = (changes: Partial<PlayersSetup>) => void call('players:setup', changes)

export function PlayersDialog() {
  const setup = useSignal(view)?.players
  const { all: monitors = [], canChoose = true } = useQuery('players:monitors', null) ?? {}
  if (!setup) return null
  const footer = (
    <button className="primary" data-first>
      {setup.open ? 'Close the players’ screen' : 'Open the players’ screen'}
    </button>
  )
  return (
    <Dialog
      title="The players’ screen"
      subtitle="A second window for a TV."
      width="narrow"
      footer={footer}
      onSubmit={() => set({ open: !setup.open })}
    >
      <p>
        It shows the party’s cards, the clock and the last public cast or roll. NPCs, secret notes, illusions and the
        time left on mishaps stay off it until you reveal them.
      </p>
      {monitors.length === 1 && (
        <p className="alert" role="note">
          {ONE_MONITOR_WARNING}
        </p>
      )}
      {canChoose ? (
        <Select
          label="Monitor"
          none="Whichever I am not using"
          options={monitors}
          value={setup.monitor}
          onChange={(monitor) => set({ monitor })}
        />
      ) : (
        <p>This desktop lets only you move a window. Open it, drag it to the TV, and then tick Full screen.</p>
      )}
      <Select
        label="Text size"
        options={SIZES}
        value={String(setup.size)}
        onChange={(size) => set({ size: Number(size) })}
      />
      <Checkbox label="Full screen" value={setup.fullScreen} onChange={(fullScreen) => set({ fullScreen })} />
      <Checkbox label="Blank it (F9)" value={setup.blank} onChange={(blank) => set({ blank })} />
    </Dialog>
  )
}
