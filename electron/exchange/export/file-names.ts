import type { FormatId } from '../../../shared/formats'
import type { Edition } from '../../../shared/log'
import { clipped } from '../../chronicle/prose'

/** It leaves room for what is added, within what any disk takes. */
const LONGEST_TITLE = 64

/** What tells apart two formats that have one extension. */
const QUALIFIERS: Partial<Record<FormatId, string>> = {
  handout: 'recap',
  foundry: 'Foundry journal',
  party: 'the party',
  spellbook: 'spellbook',
}

/** Without what a disk, or a link in Obsidian, cannot take. */
export const safeName = (title: string): string =>
  clipped(
    title
      .replace(/:/g, ' -')
      .replace(/[<>"/\\|?*#^[\]\p{Cc}]/gu, '')
      .replace(/^[.\s]+/, ''),
    LONGEST_TITLE,
  )

export const editionSuffix = (edition: Edition): string => (edition === 'players' ? ' (for players)' : '')

/** No two formats or editions of one thing are offered the same name, however long its title. */
export function exportName(title: string, format: FormatId, edition: Edition): string {
  const name = [safeName(title), QUALIFIERS[format]].filter(Boolean).join(', ')
  return format === 'spellbook' ? name : name + editionSuffix(edition)
}
