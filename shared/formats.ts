/** `edition` is the default: what is made to be handed round starts without the secrets. */
export const EXPORT_FORMATS = [
  { id: 'markdown', label: 'Markdown', extension: 'md', edition: 'gm', hint: 'For Obsidian and other notes' },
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
    hint: 'For the clipboard, a message at a time',
  },
  {
    id: 'party',
    label: 'Party sheet',
    extension: 'pdf',
    edition: 'players',
    hint: 'The party as it stands, on one page',
  },
] as const
