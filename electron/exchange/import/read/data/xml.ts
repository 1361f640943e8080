import { Parser } from 'htmlparser2'
import { checkCount, checkMarks } from '../limits'
import type { Properties } from './parse'

const MOST_TAGS = 1_000_000
const DEEPEST = 30

interface Element {
  parts: Map<string, unknown[]>
  text: string
}

function valueOf({ parts, text }: Element): unknown {
  if (parts.size === 0) return text.trim()
  const data: Properties = Object.fromEntries([...parts].map(([tag, held]) => [tag, held.length > 1 ? held : held[0]]))
  return text.trim() ? { ...data, text: text.trim() } : data
}

/** XML as the data that JSON would give: attributes and children are properties, and a repeated tag is a list. */
export function parseXml(xml: string): unknown {
  checkMarks(xml, /<|=["']/g, MOST_TAGS, 'tag')
  const root: Element = { parts: new Map(), text: '' }
  const open = [root]
  const handlers = {
    onopentag(_: string, attributes: Record<string, string>) {
      const own = Object.entries(attributes).filter(([name]) => !/^xmlns|:/.test(name))
      checkCount(
        open.push({ parts: new Map(own.map(([name, value]) => [name, [value]])), text: '' }),
        DEEPEST,
        'nested tag',
      )
    },
    ontext: (text: string) => ((open.at(-1) ?? root).text += text),
    onclosetag(tag: string) {
      const value = valueOf(open.pop() ?? root)
      const { parts } = open.at(-1) ?? root
      if (!parts.get(tag)?.push(value)) parts.set(tag, [value])
    },
  }
  new Parser(handlers, { xmlMode: true }).end(xml)
  return [...root.parts.values()][0]?.[0]
}
