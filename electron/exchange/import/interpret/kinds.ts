import type { ListKind } from '../../../../shared/ipc/import'
import type { Vocabulary } from '../words/vocabulary'
import { hasWords, signsOf, type Setting, type Sign } from './signs'

type Points = Record<'spells' | 'table', number>

/** A list that gets above 0 for neither kind is left out. */
const AT_FIRST: Points = { spells: -10, table: -3 }

/** What each sign adds. The points were fitted to about 1,200 model-labelled lists, and rounded. */
const POINTS: Record<Sign, Points> = {
  // Its titles
  saysMishaps: { spells: -2, table: 6 },
  saysSpells: { spells: 7, table: 0 },
  saysRules: { spells: -8, table: -10 },
  saysTable: { spells: 0, table: 5 },
  isUnderLevel: { spells: 2, table: -1 },
  isInMishapFile: { spells: 0, table: 2 },
  isInSpellFile: { spells: 1, table: -2 },
  // Its headers
  isProgression: { spells: -6, table: -4 },
  hasNameHeader: { spells: 2, table: -5 },
  hasSpellHeader: { spells: 6, table: -4 },
  hasTraits: { spells: 1, table: -5 },
  hasUnlabelledRanks: { spells: 4, table: -3 },
  // Its layout
  isRolled: { spells: 1, table: 3 },
  hasRanges: { spells: -3, table: 2 },
  namesDice: { spells: 0, table: 3 },
  isLinkedTo: { spells: 0, table: 10 },
  isDeclared: { spells: -3, table: 2 },
  isLoose: { spells: -2, table: -3 },
  isLong: { spells: 0, table: 4 },
  // Its records
  hasNames: { spells: 6, table: 0 },
  isDescribed: { spells: 3, table: 0 },
  namesSpells: { spells: 4, table: 0 },
  namesRules: { spells: -9, table: -2 },
  namesLevels: { spells: -8, table: -4 },
  hasSentences: { spells: 2, table: 1 },
  befallsCaster: { spells: 0, table: 4 },
  isFigures: { spells: 0, table: -8 },
  // The rest of its file
  isAlone: { spells: 4, table: 5 },
  isOnly: { spells: 2, table: 4 },
  isBesideSpells: { spells: -8, table: 0 },
  sharesTitle: { spells: 0, table: -7 },
  isBesideRolls: { spells: 0, table: -4 },
}

const CLOSE_CALL = 1

export interface GuessedKind {
  kind: ListKind
  /** It was nearly taken for something else. */
  isUnsure?: boolean
}

export function guessKind(vocabulary: Vocabulary, setting: Setting): GuessedKind {
  const { list } = setting
  if (list.kind) return { kind: list.kind }
  if (!list.anchor && !hasWords(list)) return { kind: 'none' }
  const signs = signsOf(vocabulary, setting)
  if (list.aside) return { kind: signs.saysMishaps ? 'table' : 'none' }
  const shown = (Object.keys(POINTS) as Sign[]).filter((sign) => signs[sign])
  const total = (kind: keyof Points) => shown.reduce((sum, sign) => sum + POINTS[sign][kind], AT_FIRST[kind])
  const totals: Record<ListKind, number> = { none: 0, spells: total('spells'), table: total('table') }
  const [kind = 'none', second = 'none'] = (Object.keys(totals) as ListKind[]).toSorted((a, b) => totals[b] - totals[a])
  return { kind, isUnsure: totals[kind] - totals[second] <= CLOSE_CALL }
}
