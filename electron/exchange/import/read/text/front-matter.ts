import { cellsOf } from '../data/cells'
import { isProperties, parseYaml } from '../data/parse'
import { flattened } from '../data/wrappers'
import type { Reader } from '../findings'
import { PastLimit, Unreadable } from '../limits'
import { markdownText } from '../markup'

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s
const PROPERTY = /^([\w -]+):[ \t]+["']?(.*?)["']?[ \t]*$/gm

const blanked = (text: string) => text.replace(/[^\n]+/g, '')

/** Blanks what a reader of the note would not see, and keeps every line at its number. */
export const visible = (text: string): string =>
  text.replace(FRONT_MATTER, blanked).replace(/<!--.*?(?:-->|$)|(?<!\\)%%.*?%%|\{%.*?%\}/gs, blanked)

/** Notes apps open a note whose properties are not valid YAML, so people never learn of the stray colon in one. */
function propertiesIn(yaml: string): unknown {
  try {
    return parseYaml(`\n${yaml}`)
  } catch (error) {
    if (!(error instanceof Unreadable) || error instanceof PastLimit) throw error
    return Object.fromEntries([...yaml.matchAll(PROPERTY)].map(([, key, value]) => [key, value]))
  }
}

export function frontMatter(reader: Reader, text: string): Map<string, string> {
  const yaml = FRONT_MATTER.exec(text)?.[1] ?? ''
  const properties = /^[\w"' -]+:/m.test(yaml) && propertiesIn(yaml)
  return isProperties(properties) ? cellsOf(reader, flattened(reader.vocabulary, properties), markdownText) : new Map()
}
