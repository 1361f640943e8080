import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Envelope } from '../shared/ipc/contract'

type Listener = Parameters<Bridge['listen']>[0]

const early: Parameters<Listener>[] = []
let listener: Listener = (...push) => void early.push(push)
let seen = 0
let waiting: (() => void)[] = []

ipcRenderer.on('push', (_, name, json: string, count: number) => {
  seen = count
  listener(name, json)
  for (const wake of waiting) wake()
  waiting = []
})

const call: Bridge['call'] = async (name, request) => {
  const { json, after } = (await ipcRenderer.invoke(name, request)) as Envelope
  while (seen < after) await new Promise<void>((wake) => waiting.push(wake))
  return json
}

const bridge: Bridge = {
  call,
  listen(next) {
    listener = next
    for (const push of early.splice(0)) next(...push)
  },
  pathOf: (file) => webUtils.getPathForFile(file),
}

// Asked for before the page has loaded, so that it is there for the first render.
void call('app:view', null)
contextBridge.exposeInMainWorld('spellwarden', bridge)
