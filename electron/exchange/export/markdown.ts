import type { EntryView } from '../../../shared/views'
import { localDay } from '../../chronicle/sessions'
import { escapeMarkdown } from '../escape'
import { CREDIT, editionName, marksOf, passagesOf, readable, type Writer } from './chronicle'

const bullets = (lines: string[]) => lines.map((line) => `- ${escapeMarkdown(line)}\n`).join('')

function entryText(entry: EntryView): string {
  const strike = (text: string) => (entry.struck ? `~~${text}~~` : text)
  const marks = marksOf(entry)
    .map((mark) => ` _(${mark})_`)
    .join('')
  const title = escapeMarkdown(entry.title)
  if (entry.kind === 'note') return `> **${entry.time}** · ${strike(title)}${marks}\n\n`
  const outcome = entry.outcome ? ` — **${escapeMarkdown(entry.outcome.label)}**` : ''
  const lines = passagesOf(entry).map(({ text }) => text)
  const brief = lines.length === 1 && entry.kind !== 'cast'
  const head = `**${entry.time}** · ${strike(title + outcome)}${marks}`
  return brief
    ? `${head}. ${escapeMarkdown(lines[0] ?? '')}\n\n`
    : `${head}\n${lines.length > 0 ? `\n${bullets(lines)}` : ''}\n`
}

export const markdown: Writer = {
  head({ name, title, first, last, edition, sessions }) {
    // A JSON string is a valid YAML string, whatever it holds.
    const matter = {
      title,
      campaign: name,
      ...(first === last ? { session: first } : { first_session: first, last_session: last }),
      edition: editionName(edition),
    }
    const lines = Object.entries(matter).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    return `---\n${lines.join('')}date: ${localDay(sessions[0]?.date ?? '')}\ntags: [spellwarden]\n---\n\n# ${escapeMarkdown(title)}\n\n`
  },

  *chapter(chapter) {
    const { recap, alone } = chapter
    const level = alone ? '##' : '###'
    if (!alone) yield `## ${escapeMarkdown(recap.name)}\n\n`
    yield `_${recap.date} · ${recap.span}_\n\n${level} Recap\n\n${recap.summary}\n\n`
    if (recap.casters.length > 0) yield `${bullets(recap.casters)}\n`
    if (recap.moments.length > 0) yield `**Moments**\n\n${bullets(recap.moments)}\n`
    yield `${level} What happened\n\n`
    for (const entry of readable(chapter)) yield entryText(entry)
  },

  tail: `---\n\n_${CREDIT}_\n`,
}
