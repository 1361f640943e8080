import { TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { ensureString } from 'ensure-string'

// Node 20's own decoder reads Windows-1252 as Latin-1, which loses curly quotes and dashes. This one keeps to the standard.
Object.assign(globalThis, { TextDecoder })

export const decode = (bytes: Uint8Array): string => ensureString(bytes)
