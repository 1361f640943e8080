import type { Spell } from '../../../../../shared/library'
import type { FormulaWords } from '../../../../rules/notation/parse-formula'
import type { Guess } from '../guess'
import { HEALING, mentionIn, mentionsHarm, mentionsSave, saveIn, sentencesOf, type Mention } from '../harm'
import { healsTargets, sparesTargets, woundsTargets } from './victims'

export type Effect = Partial<Pick<Spell, 'damage' | 'save'>> & { heals?: true }

const WARDS = /\b(?:absorb|lessen|mitigat|prevent|reduc|negat)\w* (?:\S+ ){0,6}damage/i
const SOOTHES = /\b(?:knits?|balm|salve|sooth\w+|clos\w+ (?:\w+ )?wounds?|(?:hit points|hp) back)\b/i

function healing({ formula }: Mention): Guess<Effect>[] {
  return formula
    ? [{ id: 'amount', text: `Heals its targets ${formula}`, change: { damage: formula, heals: true } }]
    : []
}

function damage({ formula }: Mention, text: string): Guess<Effect>[] {
  const save = mentionsSave(text) ? saveIn(sentencesOf(text).filter(mentionsSave).join(' ')) : undefined
  const lacksCap = formula?.includes('level') && !formula.includes('max') && /\bmax/i.test(text)
  const isLessened = (mentionsSave(text) && !/\bno sav/i.test(text)) || /\bhalf (?:the |as much )?damage/i.test(text)
  if (!formula || lacksCap || (isLessened && !save)) return []
  const saving = save ? `, and a save ${save === 'half' ? 'halves' : 'avoids'} it` : ''
  const change = { damage: formula, ...(save && { save }) }
  return [{ id: 'amount', text: `Deals ${formula} damage to its targets${saving}`, change }]
}

/** What follows a roll, a span of time or other harm depends on it. */
const setsTerms = (sentence: string) =>
  /\broll (?:an? )?\d*d\d|^for \S+ (?:round|minute|turn|hour|day)/i.test(sentence) ||
  (/\dd\d|\[/.test(sentence) && mentionsHarm(sentence))

/**
 * What a spell's first amount plainly does to its targets as it is cast. What a lasting spell deals comes later, and to
 * whoever is there, so its dice are left in the text.
 */
export function effectIn(name: string, text: string, lasts: boolean, words: FormulaWords): Guess<Effect>[] {
  const sentences = mentionsHarm(text) ? sentencesOf(text) : []
  const at = sentences.findIndex((sentence) => mentionIn(sentence, words))
  const mention = mentionIn(sentences[at] ?? '', words)
  if (!mention) return []
  if (HEALING.test(mention.before)) return healsTargets(mention) ? healing(mention) : []
  const mayHeal = HEALING.test(`${name} ${sentences.slice(0, at + 1).join(' ')}`)
  const earlier = sentences.slice(0, at)
  const isPlain = !lasts && !mayHeal && !earlier.some(setsTerms) && woundsTargets(mention, earlier)
  return isPlain ? damage(mention, text) : []
}

/** Where the text first gives a Damage column's dice, it says that they are the caster's, come later, or add to a blow. */
export function textSparesTargets(dice: string, text: string): boolean {
  const amount = new RegExp(String.raw`(?<![\w+-])${dice.replace(/\W/g, ' ?\\$& ?')}(?!\w|\s*(?:ft|feet|foot))`)
  const sentence = sentencesOf(text.toLowerCase()).find((each) => amount.test(each))
  const [before = '', after = ''] = sentence?.split(amount) ?? []
  return sentence !== undefined && sparesTargets({ before, after })
}

/** A Damage column holds healing and wards too, in many lists. Where the words point both ways, it is `undefined`. */
export function columnHeals(cell: string, name: string, text: string): boolean | undefined {
  if (HEALING.test(cell)) return true
  const [opening = ''] = sentencesOf(text).filter((sentence) => HEALING.test(sentence) || mentionsHarm(sentence))
  if (WARDS.test(opening)) return undefined
  if (!HEALING.test(`${name} ${opening}`)) return SOOTHES.test(`${name} ${opening || text}`) ? undefined : false
  return /\b(?:deal|inflict|cause|harm|hurt|take|suffer|drain|revers|opposite|reopen|cannot|can['’]t)/i.test(
    `${name} ${opening}`,
  )
    ? undefined
    : true
}
