import { TextDecoder } from '@exodus/bytes/encoding-lite.js'

// Node 20 reads Windows-1252 as Latin-1, which loses curly quotes and dashes. Electron keeps to the standard, as this does.
Object.assign(globalThis, { TextDecoder })
