/** The most characters in one Discord message. */
export const MESSAGE_LENGTH = 2000

/** `edition` is the default: what is made to be handed round starts without the secrets. */
export const EXPORT_FORMATS = [
  { id: 'recap', label: 'Recap', extension: '', edition: 'players', hint: 'For the clipboard, as one Discord message' },
  { id: 'handout', label: 'Printed recap', extension: 'pdf', edition: 'players', hint: 'The recap on one page' },
  { id: 'markdown', label: 'Markdown', extension: 'md', edition: 'gm', hint: 'For Obsidian and other notes' },
  {
    id: 'obsidian',
    label: 'Obsidian folder',
    extension: 'md',
    edition: 'gm',
    hint: 'A note for each session, with links',
  },
  { id: 'html', label: 'Web page', extension: 'html', edition: 'gm', hint: 'One file, to open anywhere' },
  { id: 'pdf', label: 'PDF', extension: 'pdf', edition: 'gm', hint: 'To print or send' },
  { id: 'csv', label: 'CSV', extension: 'csv', edition: 'gm', hint: 'For a spreadsheet' },
  { id: 'json', label: 'JSON', extension: 'json', edition: 'gm', hint: 'For your own tools' },
  { id: 'foundry', label: 'Foundry journal', extension: 'json', edition: 'gm', hint: 'A page for each session' },
  {
    id: 'discord',
    label: 'Discord',
    extension: '',
    edition: 'players',
    hint: 'The whole story for the clipboard, a message at a time',
  },
  {
    id: 'party',
    label: 'Party sheet',
    extension: 'pdf',
    edition: 'players',
    hint: 'The party as it stands, on one page',
  },
  {
    id: 'spellbook',
    label: 'Spellbook',
    extension: 'pdf',
    edition: 'players',
    hint: 'Each caster’s spells, with boxes to tick',
  },
] as const

export type ExportFormat = (typeof EXPORT_FORMATS)[number]
export type FormatId = ExportFormat['id']

export type ExportChoice = 'edition' | 'session' | 'range' | 'who' | 'dice' | 'links' | 'paper' | 'separator'

/** What the GM can choose of each format. */
export const FORMAT_CHOICES: Record<FormatId, ExportChoice[]> = {
  recap: ['edition', 'session'],
  handout: ['edition', 'session', 'paper'],
  markdown: ['edition', 'range', 'dice', 'links'],
  obsidian: ['edition', 'range', 'dice', 'links'],
  html: ['edition', 'range', 'dice'],
  pdf: ['edition', 'range', 'dice', 'paper'],
  csv: ['edition', 'range', 'separator'],
  json: ['edition', 'range'],
  foundry: ['edition', 'range', 'dice'],
  discord: ['edition', 'range', 'dice'],
  party: ['edition', 'paper'],
  spellbook: ['who', 'paper'],
}
