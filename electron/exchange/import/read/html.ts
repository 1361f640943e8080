import { Parser } from 'htmlparser2'
import { LIMITS } from '../../../../shared/limits'
import { checkBytes, checkColumns, checkCount, checkMarks, MOST_LINES } from './limits'

const UNSEEN = /^(?:script|style|head|nav|template|svg|select|button)$/
const PARAGRAPH = /^(?:p|h[1-6]|table|ul|ol|dl|blockquote|section|article|hr|caption|pre)$/
const LINE = /^(?:div|li|tr|dt|summary)$/
const DEEPEST = 500
const MOST_TAGS = 1_000_000

interface Visitor {
  open(tag: string, attributes: Record<string, string>, offset: number): void
  close(tag: string): void
  text(text: string, offset: number): void
}

/** Visits what a browser would show. */
function walk(html: string, visitor: Visitor): void {
  let [unseen, depth] = [0, 0]
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      checkCount(++depth, DEEPEST, 'nested tag')
      if (UNSEEN.test(tag)) unseen++
      else if (!unseen) visitor.open(tag, attributes, parser.startIndex)
    },
    onclosetag(tag) {
      depth--
      if (UNSEEN.test(tag)) unseen--
      else if (!unseen) visitor.close(tag)
    },
    ontext: (text) => unseen || visitor.text(text, parser.startIndex),
  })
  parser.end(html)
}

/** The words of some HTML, with its paragraphs and list items on lines of their own. */
export function htmlText(html: string): string {
  let text = ''
  let cells = 0
  walk(html, {
    open(tag) {
      if (tag === 'tr') cells = 0
      if (PARAGRAPH.test(tag)) text += '\n\n'
      else if (tag === 'br' || LINE.test(tag)) text += tag === 'li' ? '\n• ' : '\n'
      else if (/^t[dh]$/.test(tag) && cells++ > 0) text += ' | '
    },
    close: (tag) => (text += PARAGRAPH.test(tag) ? '\n\n' : ''),
    text: (words) => (text += words),
  })
  return text.replace(/^• \n+/gm, '• ')
}

export interface SourceLine {
  number: number
  text: string
}

const asMarkdown = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\*_`[\]<&|~#]/g, '\\$&')

/** Lays HTML out as Markdown, so that one reader finds the lists in both. Each line keeps its number in the file. */
export function htmlAsMarkdown(html: string, firstLine = 1): SourceLine[] {
  checkMarks(html, /</g, MOST_TAGS, 'tag')
  const lines: SourceLine[] = []
  let size = 0
  const counters: (number | undefined)[] = []
  let [number, nextBreak] = [firstLine, html.indexOf('\n')]
  let [prefix, text, start] = ['', '', firstLine]
  let row: string[] | undefined
  let [rows, tables, span, isBold] = [0, 0, { across: 1, down: 1 }, false]
  /** For each column, a merged cell that reaches down into later rows. */
  let merged: { text: string; left: number }[] = []

  function moveTo(offset: number) {
    for (; nextBreak >= 0 && nextBreak < offset; number++) nextBreak = html.indexOf('\n', nextBreak + 1)
  }

  function addLine(words: string) {
    checkBytes((size += words.length), LIMITS.importBytes, ' once unpacked')
    checkCount(lines.push({ number: start, text: words }), MOST_LINES, 'line')
  }

  function taken() {
    const words = text
      .replace(/(\*\*\S[^*]*?) \*\*/g, '$1** ')
      .replaceAll('****', '')
      .trim()
    text = ''
    return words
  }

  function endLine(isParagraph: boolean) {
    if (row) return void (text += text.trim() ? '<br>' : '')
    const words = taken()
    if (words) {
      addLine(prefix + words)
      prefix = ' '.repeat(counters.length * 3)
    }
    if (isParagraph && lines.at(-1)?.text) lines.push({ number, text: '' })
  }

  function fillMerged(cells: string[]) {
    for (let above = merged[cells.length]; above && above.left-- > 0; above = merged[cells.length])
      cells.push(above.text)
  }

  function endCell(cells: string[]) {
    const words = taken().replace(/(?:<br>\s*)+$/, '')
    fillMerged(cells)
    merged[cells.length] = { text: words, left: span.down - 1 }
    checkColumns(cells.push(words, ...Array<string>(span.across - 1).fill('')))
  }

  function endRow(cells: string[]) {
    fillMerged(cells)
    addLine(`| ${cells.join(' | ')} |`)
    if (rows++ === 0) lines.push({ number: start, text: '|-|' })
    row = undefined
  }

  const spanOf = (given = '') => Math.min(Math.max(parseInt(given) || 1, 1), 50)

  walk(html, {
    open(tag, attributes, offset) {
      moveTo(offset)
      if (tag === 'table' && tables++ === 0) [rows, merged] = [0, []]
      if (tag === 'br' || LINE.test(tag) || PARAGRAPH.test(tag)) endLine(PARAGRAPH.test(tag))
      if (tag === 'tr' && tables <= 1) [row, start] = [[], number]
      else if (/^t[dh]$/.test(tag)) span = { across: spanOf(attributes.colspan), down: spanOf(attributes.rowspan) }
      else if (/^(?:b|strong|dt|caption)$/.test(tag) && !isBold) isBold = true
      else if (/^h[1-6]$/.test(tag)) prefix = `${'#'.repeat(Number(tag[1]))} `
      else if (/^[ou]l$/.test(tag)) counters.push(tag === 'ol' ? parseInt(attributes.start ?? '') || 1 : undefined)
      else if (tag === 'li' && !row) {
        const count = counters.pop()
        prefix = ' '.repeat(counters.length * 3) + (count === undefined ? '- ' : `${count}. `)
        counters.push(count && count + 1)
      }
    },
    close(tag) {
      if (/^(?:b|strong|dt|caption)$/.test(tag)) isBold = false
      if (/^t[dh]$/.test(tag) && row && tables <= 1) endCell(row)
      else if (tag === 'tr' && row && tables <= 1) endRow(row)
      else if (LINE.test(tag) || PARAGRAPH.test(tag)) endLine(PARAGRAPH.test(tag))
      if (tag === 'table') tables--
      if (/^[ou]l$/.test(tag)) counters.pop()
      if (/^(?:[ou]l|h[1-6])$/.test(tag)) prefix = ''
    },
    text(words, offset) {
      moveTo(offset)
      if (!row && !text) start = number
      if (text || words.trim())
        text += isBold && words.trim() ? `**${asMarkdown(words.trimStart())}**` : asMarkdown(words)
    },
  })
  endLine(false)
  return lines
}
