import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Progress } from '../../chronicle/pace'
import type { Campaign } from '../../store/campaign'
import { fingerprint, replaceFile } from '../../store/disk'
import { writeChronicle, type Chronicle } from './chronicle'
import { editionSuffix, safeName } from './file-names'
import { markdown } from './markdown'

/** A note ends with a fingerprint of itself, so that the next export can tell whether anyone has written in it. */
const sealed = (text: string) => `${text}\n<!-- spellwarden ${fingerprint(text)} -->\n`

const isAsExported = (note: string) => note === sealed(note.slice(0, note.lastIndexOf('\n<!--')))

/** Writes a note for each session, named by its number alone so that links to it last. An edited note is kept. */
export async function writeNotes(campaign: Campaign, chronicle: Chronicle, folder: string, onProgress?: Progress) {
  const [written, kept]: [string[], string[]] = [[], []]
  for (const [index, { number }] of chronicle.sessions.entries()) {
    const name = `${safeName(chronicle.name)}, Session ${number}${editionSuffix(chronicle.edition)}.md`
    const path = join(folder, name)
    if (existsSync(path) && !isAsExported(await readFile(path, 'utf8'))) {
      kept.push(name)
      continue
    }
    const { pieces } = await writeChronicle(campaign, { ...chronicle, first: number, last: number }, markdown, {
      onProgress: (fraction) => onProgress?.((index + fraction) / chronicle.sessions.length),
    })
    await replaceFile(path, [sealed(pieces.join(''))])
    written.push(name)
  }
  return { written, kept }
}
