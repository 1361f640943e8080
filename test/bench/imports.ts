import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbook } from '../exchange/import/support'
import { timedCall } from './probes'

const HEADER = ['Name', 'Level', 'Range', 'Duration', 'Description']
const SPELLS = Array.from({ length: 5000 }, (_, n) => [
  `Working ${n.toString(36)}`,
  String(1 + (n % 3)),
  '30 ft',
  `${1 + (n % 9)} hours`,
  `A spell of the ${n}th kind that does a small thing.`,
])
const ROWS = [HEADER, ...SPELLS]

const labelled = (spell) => HEADER.map((label, place) => [label, spell[place]])
const linesOf = (spell) => labelled(spell).map((pair) => pair.join(': '))

/** The same spells in each format. The last is the one that is then imported. */
const FILES = {
  xlsx: workbook(ROWS).bytes,
  md: SPELLS.map((spell) => [`## ${spell[0]}`, ...linesOf(spell).slice(1, -1), '', spell.at(-1)].join('\n')).join(
    '\n\n',
  ),
  html: `<table>${ROWS.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('\n')}</table>`,
  json: JSON.stringify(SPELLS.map((spell) => Object.fromEntries(labelled(spell)))),
  yaml: SPELLS.map((spell) => `- ${linesOf(spell).join('\n  ')}`).join('\n'),
  csv: ROWS.join('\n'),
}

export async function importsOf(gm, folder) {
  const figures = {}
  for (const [extension, content] of Object.entries(FILES)) {
    writeFileSync(join(folder, `spells.${extension}`), content)
    await gm.pick(join(folder, `spells.${extension}`))
    figures[`Preview 5,000 spells from ${extension} (ms)`] = await timedCall(gm.page, 'import:choose', null)
  }
  return { ...figures, 'Import them (ms)': await timedCall(gm.page, 'import:confirm', { game: 'mystara' }) }
}
