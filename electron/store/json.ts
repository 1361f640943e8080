import { readFileSync } from 'node:fs'

/** `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** `undefined` if the file cannot be read, or is not JSON. */
export function readJson(path: string): unknown {
  try {
    return parseJson(new TextDecoder().decode(readFileSync(path)))
  } catch {
    return undefined
  }
}
