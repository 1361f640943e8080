import { contextBridge, ipcRenderer } from 'electron'
import type { PlayersBridge } from '../shared/ipc/contract'

const bridge: PlayersBridge = {
  listen: (listener) => void ipcRenderer.on('players', (_, message) => listener(message)),
}

contextBridge.exposeInMainWorld('players', bridge)
