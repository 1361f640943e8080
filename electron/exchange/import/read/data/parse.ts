import { loadAll } from 'js-yaml'
import stripJsonComments from 'strip-json-comments'
import { messageOf } from '../../../../../shared/result'
import { checkBytes, checkMarks, checkRows, Unreadable } from '../limits'

const MOST_YAML = 2 * 2 ** 20

/** Parsed, each of these takes some thirty times the memory that it does in the file. */
const MOST_PARTS = 2_000_000

export type Properties = Record<string, unknown>

export const isProperties = (data: unknown): data is Properties =>
  typeof data === 'object' && data !== null && !Array.isArray(data)

function parsed<T>(format: string, parse: () => T, place = ''): T {
  try {
    return parse()
  } catch (error) {
    throw new Unreadable(`is not valid ${format}${place}: ${messageOf(error).split('\n', 1)[0]?.replace(/[:.]$/, '')}.`)
  }
}

/** Several documents in one file are a list. */
export function parseYaml(text: string): unknown {
  checkBytes(text.length, MOST_YAML, ' for YAML')
  const documents = parsed('YAML', () => loadAll(text, { json: true })).filter(Boolean)
  return documents.length > 1 ? documents : documents[0]
}

/** A whole object on each line, as a Foundry pack has, is a list. */
export function parseJson(text: string): unknown {
  checkMarks(text, /[[{,]/g, MOST_PARTS, 'part')
  if (!/^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text))
    return parsed('JSON', () => JSON.parse(stripJsonComments(text, { trailingCommas: true })))
  const lines = text.trimEnd().split(/\r\n?|\n/)
  checkRows(lines.filter(Boolean).length)
  return lines.map((line, index) =>
    line.trim() ? parsed('JSON', () => JSON.parse(line), ` at line ${index + 1}`) : null,
  )
}
