import type { Bridge } from '../../shared/ipc/contract'

export const bridge = (window as unknown as { spellwarden: Bridge }).spellwarden

export const { call } = bridge
