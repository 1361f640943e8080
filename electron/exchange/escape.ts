const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark)

/**
 * Marks that mean something anywhere in a line, Obsidian's tags, highlights, maths and comments among them, and
 * whatever makes a link of an address or a Dataview field of `key:: value`.
 */
const INLINE_MARKS = /[\\`*_[\]|#~$^@]|=(?==)|%(?=%)|:(?=:)|(?<=:):|(?<=[a-z]):(?=\/\/)|(?<=www)\./gi

/** Most lines of a log hold nothing to escape, and one quick look shows it. */
const SUSPECT = /^[^a-z]|[\\`*_[\]|#~$^&<>%/@\r\n]|==|::|www/i

/** Text that stays text inside one line of Markdown, a table cell included. */
export const escapeMarkdown = (text: string): string =>
  !SUSPECT.test(text)
    ? text
    : text
        .replace(INLINE_MARKS, '\\$&')
        .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)
        .replace(/^(\s*)([-+=])/, '$1\\$2')
        .replace(/^(\s*\d+)([.)])/, '$1\\$2')
        .replace(/\r\n|[\r\n]/g, '<br>')

const ZERO_WIDTH_SPACE = '\u200B'

const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,:;!?"'’”)\]])/

/** Discord's Markdown has no entities, turns `:name:` into an emoji, and has mentions that would ping the table. */
const escapeDiscordProse = (text: string) =>
  text
    .replace(/[\\*_~`|<>[\]#]|:(?=[\w+-]+:)/g, '\\$&')
    .replace(/@/g, `@${ZERO_WIDTH_SPACE}`)
    .replace(/^( *)([-+])/gm, '$1\\$2')
    .replace(/^( *\d+)\.(?= )/gm, '$1\\.')

/** Text that stays text in Discord. A backslash would become part of an address, so each is set in brackets instead. */
export const escapeDiscord = (text: string): string =>
  text
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? `<${part.replace(/@(?=everyone|here)/g, '%40')}>` : escapeDiscordProse(part)))
    .join('')
