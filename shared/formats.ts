export const EXPORT_FORMATS = [
  { id: 'markdown', label: 'Markdown', extension: 'md', hint: 'For Obsidian and other notes' },
  { id: 'html', label: 'Web page', extension: 'html', hint: 'One file, to open anywhere' },
  { id: 'pdf', label: 'PDF', extension: 'pdf', hint: 'To print or send' },
  { id: 'csv', label: 'CSV', extension: 'csv', hint: 'For a spreadsheet' },
  { id: 'json', label: 'JSON', extension: 'json', hint: 'For your own tools' },
  { id: 'foundry', label: 'Foundry journal', extension: 'json', hint: 'A page for each session' },
  { id: 'discord', label: 'Discord', extension: '', hint: 'For the clipboard, a message at a time' },
  { id: 'party', label: 'Party sheet', extension: 'pdf', hint: 'The party as it stands, on one page' },
] as const
