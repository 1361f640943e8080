import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { systemFor, type System } from '../../shared/systems'
import { fingerprint } from './disk'
import { codeOf } from './disk-errors'

/** A local pipe's name. The system frees it the instant that its owner dies, and no sync client can copy it. */
function pipeFor(realPath: string, { pipes, ignoresCase }: System): string {
  const name = `spellwarden-${fingerprint(ignoresCase ? realPath.toLowerCase() : realPath)}`
  return { named: `\\\\.\\pipe\\${name}`, abstract: `\0${name}`, file: join(tmpdir(), name) }[pipes]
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

async function clearIfAbandoned(pipe: string): Promise<boolean> {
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
export async function lock(realPath: string, system = systemFor(process.platform)): Promise<Unlock | undefined> {
  const pipe = pipeFor(realPath, system)
  let server = await listen(pipe)
  if (!server && system.pipes === 'file' && (await clearIfAbandoned(pipe))) server = await listen(pipe)
  return server && (() => new Promise((resolve) => server.close(() => resolve())))
}
