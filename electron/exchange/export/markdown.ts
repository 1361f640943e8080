import { localDay } from '../../chronicle/sessions'
import type { StoryLine } from '../../chronicle/story'
import { escapeMarkdown } from '../escape'
import { CREDIT, datelineOf, editionName, stopAfter, workingsOf, type Selection, type Writer } from './chronicle'

/** A name that can be a note's, and means nothing else between Obsidian's brackets. */
const LINKABLE = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} '’,().-]*$/u

/** Escapes the text, with a link to each of those names that it holds as whole words. */
function linked(text: string, names: string[]): string {
  const patterns = names
    .filter((name) => LINKABLE.test(name))
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[().]/g, '\\$&'))
  if (patterns.length === 0) return escapeMarkdown(text)
  // After a `!`, a link would embed its note.
  const name = new RegExp(`(?<![\\p{L}\\p{N}!])(${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'u')
  return text
    .split(name)
    .map((part, index) => (index % 2 ? `[[${part}]]` : escapeMarkdown(part)))
    .join('')
}

function lineText(line: StoryLine, selection: Selection): string {
  const names = selection.links ? line.names : []
  const text = line.voice === 'fate' ? `**${linked(line.text, names)}**` : linked(line.text, names)
  const parts = [
    line.when && `\`${line.when}\``,
    text + (line.outcome ? ` — **${escapeMarkdown(line.outcome.label)}**` : '') + stopAfter(line),
    linked(line.upshot, names),
    ...line.mishaps.map(({ name, text: told }) => `**${escapeMarkdown(name)}**${told && `: ${escapeMarkdown(told)}`}`),
    line.secret && '_(secret)_',
  ]
  const workings = escapeMarkdown(workingsOf(line, selection))
  return `${line.voice === 'note' ? '>' : '-'} ${parts.filter(Boolean).join(' ')}\n${workings && `  - ${workings}\n`}`
}

export const markdown: Writer = {
  holds: 'story',

  head({ name, title, first, last, edition, sessions }) {
    // A JSON string is a valid YAML string, whatever it holds.
    const matter = {
      title,
      campaign: name,
      ...(first === last ? { session: first } : { first_session: first, last_session: last }),
      edition: editionName(edition),
    }
    const lines = Object.entries(matter).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    return `---\n${lines.join('')}date: ${localDay(sessions[0]?.date ?? '')}\ntags: [spellwarden]\n---\n\n# ${escapeMarkdown(title)}\n`
  },

  *chapter({ recap, story, alone }, selection) {
    const level = alone ? '##' : '###'
    const dateline = escapeMarkdown(datelineOf(recap))
    if (!alone) yield `\n## ${escapeMarkdown(recap.name)}\n`
    if (dateline) yield `\n_${dateline}_\n`
    if (recap.paragraphs.length > 0) yield `\n${level} Recap\n`
    for (const paragraph of recap.paragraphs) yield `\n${escapeMarkdown(paragraph)}\n`
    let inList = false
    for (const [index, part] of story.entries()) {
      const isItem = part.type === 'line' && part.voice !== 'note'
      if (part.type === 'line') yield (isItem && inList ? '' : '\n') + lineText(part, selection)
      else if (part.type !== 'fightEnd')
        yield `\n${level}${part.type === 'fight' ? '#' : ''} ${escapeMarkdown(part.title)}\n`
      else if (story[index + 1]?.type === 'line') yield `\n${level}# After the fight\n`
      inList = isItem
    }
  },

  tail: `\n---\n\n_${CREDIT}_\n`,
}
