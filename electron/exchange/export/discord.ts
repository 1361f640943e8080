import { linesOf, marksOf, readable, type Writer } from './chronicle'

const MESSAGE_LENGTH = 2000
const ZERO_WIDTH_SPACE = '\u200B'

/** Discord has its own Markdown, with no entities, and with mentions that would ping the table. */
const plain = (text: string) =>
  text
    .replace(/[\\*_~`|<>[\]#]/g, '\\$&')
    .replace(/@/g, `@${ZERO_WIDTH_SPACE}`)
    .replace(/[\r\n]+/g, ' / ')

export const discord: Writer = {
  head: () => '',

  *chapter(chapter) {
    const { name, summary, moments } = chapter.recap
    yield `## ${plain(name)}\n${summary}\n${moments.map((moment) => `- ${plain(moment)}\n`).join('')}\n`
    for (const entry of readable(chapter)) {
      const headline = plain(entry.title) + (entry.outcome ? ` — **${plain(entry.outcome.label)}**` : '')
      const marks = marksOf(entry)
        .map((mark) => ` *(${mark})*`)
        .join('')
      const lines = linesOf(entry).map(plain).join(' · ')
      yield `\`${entry.time}\` ${entry.struck ? `~~${headline}~~` : headline}${marks}\n${lines && `-# ${lines}\n`}`
    }
  },

  tail: '',
}

/** Splits at line ends into pieces that each fit one message. */
export function asMessages(text: string): string[] {
  const messages = ['']
  for (const line of text.match(new RegExp(`[^\\n]{1,${MESSAGE_LENGTH / 2 - 1}}\\n?|\\n`, 'gu')) ?? []) {
    if ((messages.at(-1)?.length ?? 0) + line.length > MESSAGE_LENGTH) messages.push('')
    messages[messages.length - 1] += line
  }
  return messages
}
