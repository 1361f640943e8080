import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron'
import type { Bridge } from '../shared/ipc/contract'

const bridge: Bridge = {
  call: (name, request) => ipcRenderer.invoke(name, request),
  on(name, listener) {
    const relay = (_: IpcRendererEvent, message: never) => listener(message)
    ipcRenderer.on(name, relay as never)
    return () => void ipcRenderer.off(name, relay as never)
  },
  firstView: ipcRenderer.invoke('app:view', null),
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('spellwarden', bridge)
