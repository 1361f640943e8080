import { compile } from 'html-to-text'
import { Marked } from 'marked'

const TAG =
  /<\/?(?:a|b|i|u|s|p|br|hr|em|strong|span|div|font|ul|ol|li|h[1-6]|table|t[rdh]|sup|sub|img|script|style|code|mark|small|section|blockquote)(?:\s[^<>]*)?\/?>/i
const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z]\w+);/i
const MARKDOWN_MARKS = /[\\*_`[<&~]/

const flatten = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    ...['img', 'script', 'style', 'hr'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote'].map((selector) => ({ selector, format: 'paragraph' })),
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
  ],
})

const marked = new Marked()

const UNTIDY = /[^ -~]|^ | $| {2}/

const tidy = (text: string): string =>
  !UNTIDY.test(text)
    ? text
    : text
        .replace(/\r\n?/g, '\n')
        .replace(/[\u00ad\u200b\ufeff]|(?![\n\t])\p{Cc}/gu, '')
        .replace(/[^\S\n]+/g, ' ')
        .replace(/ ?\n ?/g, '\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim()
        .normalize()

/** Foundry's and Obsidian's links and inline rolls become the words that they show. */
export const withoutLinks = (text: string): string =>
  !text.includes('[')
    ? text
    : text
        .replace(/(?:[@&]\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])\{([^{}]*)\}/g, '$1')
        .replace(/[@&]\w+\[(?:[^[\]]*\.)?([^[\].]*)\]/g, '$1')
        .replace(/\[\[\/\w+ ([^[\]#]*)[^[\]]*\]\]/g, (_, roll: string) => roll.trim())
        .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, (_, label: string) => label.replace(/#\^?/, ' '))

/** Angle brackets and ampersands that are not HTML stay as they are. */
export function plainText(text: string): string {
  if (TAG.test(text)) return tidy(flatten(text))
  return tidy(ENTITY.test(text) ? flatten(text.replaceAll('<', '&lt;')) : text)
}

export function markdownText(text: string): string {
  if (!MARKDOWN_MARKS.test(text)) return tidy(text)
  // Two products in one line, such as 1d6*10, would otherwise be read as emphasis.
  const source = withoutLinks(text)
    .replace(/(?<=[\d\]]|succ|level)\*(?=[\d[]|d\d|succ|level)/gi, '\\*')
    .replace(/`dice: *([^`]*)`/g, '$1')
  return plainText(marked.parseInline(source, { async: false }).replace(/<(\/?)del>/g, '<$1s>'))
}

/** The bold words with which Markdown or HTML opens. */
export function boldLead(text: string): string | undefined {
  const markdown = /^\s*\*\*((?:\\.|[^\\])+?)\*\*/.exec(text)?.[1]
  if (markdown) return markdownText(markdown)
  const html = /^\s*(?:<p>\s*)?<(strong|b)>(.+?)<\/\1>/i.exec(text)?.[2]
  return html && plainText(html)
}

export const shortened = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\s,;:]+\S*$|[\ud800-\udbff]$/, '')}…`

/** Joins a line that a page's edge broke off. */
export const unwrapped = (text: string, next: string): string =>
  /\p{Ll}-$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(next) ? text.slice(0, -1) + next : `${text} ${next}`.trim()
