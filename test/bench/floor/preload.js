import { contextBridge, ipcRenderer } from 'electron'

contextBridge.exposeInMainWorld('save', () => ipcRenderer.invoke('save'))
