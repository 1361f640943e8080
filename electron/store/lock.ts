import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fingerprint } from './disk'
import { codeOf } from './disk-errors'

/** A local pipe's name. The system frees it the instant that its owner dies, and no sync client can copy it. */
function pipeFor(realPath: string): string {
  const name = `spellwarden-${fingerprint(realPath)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), name)
}

async function listen(pipe: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref()
  try {
    await once(server.listen(pipe), 'listening')
    return server
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return undefined
    throw error
  }
}

/** On macOS the pipe is a file, which outlives its owner. */
async function clearIfAbandoned(pipe: string): Promise<boolean> {
  if (!pipe.startsWith('/')) return false
  const socket = connect(pipe)
  const alive = await once(socket, 'connect').then(
    () => true,
    () => false,
  )
  socket.destroy()
  if (!alive) await rm(pipe, { force: true })
  return !alive
}

export type Unlock = () => Promise<void>

/** `undefined` if another living process holds the campaign. */
export async function lock(realPath: string): Promise<Unlock | undefined> {
  const pipe = pipeFor(realPath)
  const server = (await listen(pipe)) ?? ((await clearIfAbandoned(pipe)) ? await listen(pipe) : undefined)
  return server && (() => new Promise((resolve) => server.close(() => resolve())))
}
