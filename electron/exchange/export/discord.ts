import { MESSAGE_LENGTH } from '../../../shared/formats'
import type { StoryLine } from '../../chronicle/story'
import { escapeDiscord } from '../escape'
import { stopAfter, workingsOf, type Selection, type Writer } from './chronicle'

const plain = (text: string) => escapeDiscord(text.replace(/[\r\n]+/g, ' / '))

function lineText(line: StoryLine, selection: Selection): string {
  const text = line.voice === 'fate' ? `**${plain(line.text)}**` : plain(line.text)
  const headline = text + (line.outcome ? ` — **${plain(line.outcome.label)}**` : '') + stopAfter(line)
  const mishaps = line.mishaps.map(({ name, text: told }) => `**${plain(name)}**${told && `: ${plain(told)}`}`)
  const parts = [line.when && `\`${line.when}\``, headline, plain(line.upshot), ...mishaps, line.secret && '*(secret)*']
  const workings = plain(workingsOf(line, selection))
  return `${line.voice === 'note' ? '> ' : ''}${parts.filter(Boolean).join(' ')}\n${workings && `-# ${workings}\n`}`
}

/** The story alone. The recap is a message of its own. */
export const discord: Writer = {
  holds: 'story',
  head: () => '',

  *chapter({ recap, story }, selection) {
    yield `## ${plain(recap.name)}\n`
    for (const part of story) {
      if (part.type === 'line') yield lineText(part, selection)
      else if (part.type === 'day') yield `### ${plain(part.title)}\n`
      else yield part.type === 'fight' ? `\n__${plain(part.title)}__\n` : '\n'
    }
  },

  tail: '',
}

/** A whole line where it fits in a message, and otherwise whole words, so that no address or escape is split. */
const PIECE = new RegExp(`[^\\n]{0,${MESSAGE_LENGTH / 2 - 1}}(?:\\n|$| )|[^\\n]{1,${MESSAGE_LENGTH / 2 - 1}}`, 'gu')

/** Splits into pieces that each fit one message. */
export function asMessages(text: string): string[] {
  const messages = ['']
  for (const piece of text.match(PIECE) ?? []) {
    if ((messages.at(-1)?.length ?? 0) + piece.length > MESSAGE_LENGTH) messages.push('')
    messages[messages.length - 1] += piece
  }
  return messages
}
