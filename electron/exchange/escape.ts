const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark)

/** Marks that mean something anywhere in a line, Obsidian's tags, highlights, maths and comments among them. */
const INLINE_MARKS = /[\\`*_[\]|#~$^]|=(?==)|%(?=%)|(?<=[a-z]):(?=\/\/)|(?<=www)\./gi

/** Most lines of a log hold nothing to escape, and one quick look shows it. */
const SUSPECT = /^[^a-z]|[\\`*_[\]|#~$^&<>%/\r\n]|==|www/i

/** Text that stays text inside one line of Markdown, a table cell included. */
export const escapeMarkdown = (text: string): string =>
  !SUSPECT.test(text)
    ? text
    : text
        .replace(INLINE_MARKS, '\\$&')
        .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)
        .replace(/^\s*([-+=])/, '\\$1')
        .replace(/^\s*(\d+)([.)])/, '$1\\$2')
        .replace(/\r\n|[\r\n]/g, '<br>')
