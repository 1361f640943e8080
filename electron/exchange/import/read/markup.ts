import { stripVTControlCharacters } from 'node:util'
import { Marked } from 'marked'
import { LIMITS } from '../../../../shared/limits'
import { htmlText } from './html'

const TAG =
  /<\/?(?:a|b|i|u|s|p|br|hr|em|strong|span|div|font|ul|ol|li|h[1-6]|table|t[rdh]|sup|sub|img|script|style|code|mark|small|section|blockquote|center|details|summary|ins)(?:\s[^<>]*)?\/?>/i
const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z]\w+);/i
const MARKDOWN_MARKS = /[\\*_`~]|\]\(|<[a-z/]|&\S/i
const FOOTNOTE_MARK = /(?<=\S)\[\^\w{1,20}\]|(?<=\p{L}{3})<sup>[^<]{1,6}<\/sup>/gu
/** Words struck out amid others have been replaced. */
const CORRECTED = /(?<=[\p{L}:*] )~~[^~]{1,80}~~ (?=\S)/gu
const SIMPLE_EMPHASIS = /(?<![\w*\\])(\*{1,3}|_{1,3})(?=\S)([^*_\\`]{1,200})(?<=\S)\1(?![\w*])/g

/** The Markdown parser's time grows faster than the marks in a line, so a line of more than this is left as it is. */
const MOST_MARKS = 200

const marked = new Marked()

const UNTIDY = /[^ -~]|^ | $| {2}/

const tidy = (text: string): string =>
  !UNTIDY.test(text)
    ? text
    : stripVTControlCharacters(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[\u00ad\u200b\ufeff]|(?![\n\t])\p{Cc}/gu, '')
        .replace(/[ﬀ-ﬆ]/g, (letters) => letters.normalize('NFKC'))
        .replace(/[^\S\n]+/g, ' ')
        .replace(/ ?\n ?/g, '\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim()
        .normalize()

/** The links and inline rolls of Foundry, Obsidian and 5etools become the words that they show. */
export const withoutLinks = (text: string): string =>
  !/\[|\{@/.test(text)
    ? text
    : text
        .replace(/\{@scale\w+ [^{}|]*\|[^{}|]*\|([^{}|]*)[^{}]*\}/g, '$1')
        .replace(/\{@(\w+) ([^{}|]*)(?:\|[^{}]*)?\}/g, (_, tag, words: string) =>
          tag === 'dc' ? `DC ${words}` : words,
        )
        .replace(/(?:(?:@|&(?:amp;)?)\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])\{([^{}]*)\}/g, '$1')
        .replace(/@Damage\[\(?([^[\]()]*)\)?\[([^[\]]*)\][^[\]]*\]/g, '$1 $2')
        .replace(/(?:@|&(?:amp;)?)\w+\[([^[\]]*)\]/g, (_, path: string) => path.slice(path.lastIndexOf('.') + 1))
        .replace(/\[\[\/\w+ ([^[\]]*)\]\]/g, (_, roll: string) => roll.replace(/#.*/s, '').trim())
        .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, (_, label: string) => label.replace(/#\^?/, ' '))

/** Angle brackets and ampersands that are not HTML stay as they are. */
export function plainText(text: string): string {
  if (TAG.test(text)) return tidy(htmlText(text))
  return tidy(ENTITY.test(text) ? htmlText(text.replaceAll('<', '&lt;')) : text)
}

/** A space inside the marks, or none after them, is a common slip that Markdown would show as stars. */
const withoutBold = (text: string) =>
  text.replace(/(?<!\\)\*\*([^*\\]{1,200})\*\*(?=([\p{L}\d])?)/gu, (_, words: string, next?: string) =>
    next && /[:.]$/.test(words) ? `${words} ` : words,
  )

export function markdownText(text: string): string {
  // Most lines have no more than a bold label, which the parser would take twenty times as long over.
  const unlinked = withoutBold(withoutLinks(text).replace(FOOTNOTE_MARK, '').replace(CORRECTED, ''))
  const simple = unlinked.replace(SIMPLE_EMPHASIS, '$2')
  if (!MARKDOWN_MARKS.test(simple)) return tidy(simple)
  if (text.length > LIMITS.text * 2 || text.split(/(?<!\\)[*_[`~]/, MOST_MARKS + 1).length > MOST_MARKS)
    return plainText(simple)
  // Two products in one line, such as 1d6*10, would otherwise be read as emphasis.
  const source = unlinked
    .replace(/(?<=[\d\]]|succ|level)\*(?=[\d[]|d\d|succ|level)/gi, '\\*')
    .replace(/`dice: *([^`]*)`/g, '$1')

  return plainText(marked.parseInline(source, { async: false }).replace(/<(\/?)del>/g, '<$1s>'))
}

/** Text from a cell or a property, which may hold anyone's markup or none. */
export const anyText = (text: string): string =>
  /\*\*\w|(?<!\S)\*\p{L}[^*\n]{0,60}\p{L}\*/u.test(text) ? markdownText(text) : plainText(withoutLinks(text))

/** The bold words with which Markdown or HTML opens. */
export function boldLead(text: string): string | undefined {
  const opening = text.slice(0, LIMITS.name * 8)
  const markdown = /^\s*\*\*\*?((?:\\.|[^\\])+?)\*\*/.exec(opening)?.[1]
  if (markdown) return markdownText(markdown)
  const html = /^\s*(?:<p>\s*)?<(strong|b)>(.+?)<\/\1>/i.exec(opening)?.[2]
  return html && plainText(html)
}

/** The block id in a Dice Roller link to another table. */
export const linkIn = (text: string): string | undefined => /#\^([\w-]+)/.exec(text)?.[1]

/** Joins a line that a page's edge broke off. */
export const unwrapped = (text: string, next: string): string =>
  /\p{Ll}-$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(next) ? text.slice(0, -1) + next : `${text} ${next}`.trim()
