import type { Param, VerbInfo } from '../../shared/commands'
import { EXPORT_FORMATS } from '../../shared/formats'
import { KNOWN_SPELL, optional, WHO } from '../rules/engine/params'

const verb = (name: string, title: string, summary: string, example = name, params: Param[] = []): VerbInfo => ({
  name,
  title,
  group: 'The console',
  summary,
  example,
  params,
})

/** Verbs that work the console itself. They are no part of the rules, and leave no log entry. */
export const CONSOLE_VERBS: VerbInfo[] = [
  verb('undo', 'Undo', 'Takes back the last command, whole.'),
  verb('redo', 'Redo', 'Puts it back, with the same dice.'),
  verb('resume', 'Resume a question', 'Reopens a parked question, against the campaign as it now is.', 'resume', [
    optional('which', 'Which one', 'number', { min: 1 }),
  ]),
  verb('info', 'Spell details', 'Shows a spell’s sum, odds, text and growing risk.', 'info Tom Web', [
    WHO,
    KNOWN_SPELL,
  ]),
  verb(
    'export',
    'Export',
    'With a format, exports the session in view, or the last one played. Without, shows every choice.',
    'export markdown',
    [
      optional('format', 'Format', 'choice', { options: EXPORT_FORMATS.map(({ id, label }) => ({ id, label })) }),
      optional('who', 'Whose spellbook', 'character'),
    ],
  ),
  verb('import', 'Import', 'Brings in spells, tables, a pack or a character from a file.'),
  verb('share', 'Export a character', 'Saves a character with their spells, for another campaign.', 'share Tom', [WHO]),
  verb('board', 'The board', 'Shows the board.'),
  verb('log', 'The log', 'Shows the whole log and the statistics.'),
  verb('library', 'The library', 'Shows every spell and table.'),
  verb('settings', 'Settings', 'Shows the house rules and the theme.'),
  verb('campaign', 'Campaigns', 'Opens, renames or copies a campaign.'),
  verb('backups', 'Backups', 'Lists this campaign’s backups, to restore one.'),
  verb('players', 'The players’ screen', 'Sets up the second window.'),
  verb('blank', 'Blank the players’ screen', 'Blanks the players’ screen, or brings it back.'),
  verb('about', 'About Spellwarden', 'Shows the version, the credits and the licences.'),
  { ...verb('help', 'Help', 'Lists every command and shortcut.', '?'), aliases: ['?'] },
]
