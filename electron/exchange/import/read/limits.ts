import { LIMITS } from '../../../../shared/limits'
import { plural } from '../../../../shared/text'

/** A whole file cannot be read. The message follows its name. */
export class Unreadable extends Error {}

/** Stops the whole import, however many other files it has. */
export class PastLimit extends Unreadable {}

export const MOST_LISTS = 1_000
const MOST_COLUMNS = 500
export const MOST_LINES = 500_000
const LONGEST_LINE = 5 * LIMITS.text

/** Titles and headers may come on top of the rows, until the rows themselves can be counted. */
export const TOP_LINES = 50

export function checkCount(count: number, limit: number, noun: string): void {
  if (count > limit) throw new PastLimit(`is past the limit of ${plural(limit, noun)}.`)
}

export const checkRows = (count: number, allowance = 0): void => checkCount(count - allowance, LIMITS.importRows, 'row')

export const checkColumns = (count: number): void => checkCount(count, MOST_COLUMNS, 'column')

export function checkBytes(count: number, limit: number, condition = ''): void {
  if (count > limit) throw new PastLimit(`is past the limit of ${limit / 2 ** 20} MB${condition}.`)
}

/** Counts without splitting, so that a file past the limit costs no memory. */
export function checkMarks(text: string, marks: RegExp, limit: number, noun: string): void {
  let count = 0
  for (marks.lastIndex = 0; marks.test(text);) checkCount(++count, limit, noun)
}

export const checkLineCount = (text: string): void => checkMarks(text, /\r\n?|\n|<br/gi, MOST_LINES, 'line')

export function checkLineLengths(text: string): void {
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length
    if (end - start > LONGEST_LINE)
      throw new PastLimit(`is past the limit of ${plural(LONGEST_LINE, 'character')} in a line, at line ${number}.`)
    start = end
  }
}
