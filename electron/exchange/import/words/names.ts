import { LIMITS } from '../../../../shared/limits'
import { capitalised } from '../../../../shared/text'
import { mostly } from './shares'

export interface Wording {
  name: string
  text: string
}

const LONGEST_MADE_NAME = 48
/** A full stop that ends no abbreviation. */
const STOP = String.raw`(?<!\b(?:[Vv]s|[Ff]t|[Yy]ds?|St|Mr|Dr|Approx|Prot))\.`
const NAME = String.raw`\p{Lu}[^!?\n]{0,60}?(?:\([^()\n]{1,80}\))?`
/** The surest way to part a name from its text comes first, since a name may hold a colon or a full stop. */
const LEADS = [String.raw` [-–—] `, String.raw`:\s`].map(
  (parting) => new RegExp(String.raw`^(${NAME})${parting}\s*(\S.*)$`, 'su'),
)
const LEAD = new RegExp(
  String.raw`^(${NAME})(?:(?:${STOP}|:)\s|([!?])\s| ?[-–] | (?:[|/=→]|--|[-=]>) | ?—|\n(?:• )?(?=\p{Lu}))\s*(\S.*)$`,
  'su',
)
const SENTENCE_END = new RegExp(String.raw`${STOP}(?:\s|$)|\n`)
const SENTENCE_START =
  /^(?:you|your|the|an?|it|all|every\w*|any\w*|each|roll|take|gain|lose|make|caster|save|next|on|if|when|until|after|for|pick|choose)\b/i
const SMALL_WORD = /^(?:of|the|an?|in|on|to|and|or|from|with|without|for|into|at|by|upon|against|through|vs\.?)$/

export const shortened = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\s,;:]+\S*$|[\ud800-\udbff]$/, '')}…`

export const isTitleCase = (text: string): boolean =>
  text.split(' ').every((word) => /^\P{Ll}/u.test(word) || SMALL_WORD.test(word))

/** A few words that make no sentence. */
export const isBareName = (text: string): boolean =>
  text.length <= 60 && /^\p{L}[^.!?\n]*$/u.test(text) && text.split(' ').length <= (isTitleCase(text) ? 8 : 4)

export const isSentence = (text: string): boolean =>
  text.length > 60 || (/\p{L} \p{L}/u.test(text) && !isBareName(text))

/** A path or an address may be as long as a sentence. */
export const isWording = (text: string): boolean =>
  isSentence(text) && !/^[^,;\n]*\S\/\S[^,;\n]*\/[^,;\n]*[^.\n]$/.test(text.slice(0, 200))

/** `Light (reversible) 2` is `Light`. */
export const beforeBracket = (text: string): string => text.replace(/ \(.*/, '')

/** Drops only a remark in brackets that ends the text. */
export const withoutLastRemark = (text: string): string => text.replace(/ \([^()]*\)$/, '')

function isName(whole: string): boolean {
  const lead = whole.replace(/ [([].*[)\]]$/, '')
  const { length } = lead.split(' ')
  return isTitleCase(lead) ? length <= 7 : length <= 4 && !SENTENCE_START.test(lead)
}

/** The name with which some wording opens, as in `Surge. You burn.`, and the rest. */
export function splitLead(wording: string, bold?: string): Wording | undefined {
  if (bold && bold.length <= LIMITS.name && wording.startsWith(bold)) {
    const rest = wording.slice(bold.length)
    const [, level, text] = /^( [([]\d[)\]])[.:]?(?: [-–—])? (.+)$/s.exec(rest) ?? []
    if (level && text) return { name: bold + level, text }
    const parted = /^(?:[.:]| ?[-–—](?= )|—|\n|$| (?=[([]|\d\W|\p{Lu}\p{Ll}* ))/u.exec(rest)
    if (parted)
      return { name: bold.replace(parted[0] === ' ' ? /[.:]$/ : /^$/, ''), text: rest.slice(parted[0].length).trim() }
    if (/.[.:!?]$/.test(bold)) return { name: bold.replace(/[.:]$/, ''), text: rest.trim() }
  }
  for (const pattern of LEADS) {
    const [, name = '', text] = pattern.exec(wording) ?? []
    if (
      text &&
      !SENTENCE_END.test(name) &&
      isTitleCase(name.replace(/ [([].*|\bft\./g, '').trim()) &&
      isName(name) &&
      !/ [|/] /.test(name)
    )
      return { name, text }
  }
  const [, lead, mark = '', text] = LEAD.exec(wording) ?? []
  return lead && text && isName(lead) ? { name: lead.trim() + mark, text } : undefined
}

/** In a list that is known to be of spells, whatever stands before a colon or a dash is a name. */
export function splitSpell(wording: string, bold?: string): Wording | undefined {
  const [, name, text] = /^([^.\n]{1,60}?)(?::| [-–—]) (.+)$/s.exec(wording) ?? []
  return splitLead(wording, bold) ?? (name && text ? { name, text } : undefined)
}

export function firstWords(wording: string): string {
  const opening = wording.split(SENTENCE_END, 1)[0]?.trim() || wording
  return capitalised(shortened(opening, LONGEST_MADE_NAME))
}

export const nameAndText = (wording: string, bold?: string): Wording =>
  splitLead(wording, bold) ?? { name: firstWords(wording), text: wording }

export const isShouted = (name: string) => /\p{Lu}{2}/u.test(name) && !/\p{Ll}/u.test(name)

const titleCased = (name: string) =>
  name.toLowerCase().replace(/\p{L}[\p{L}'’]*/gu, (word, at: number) => {
    if (/^[ivx]{2,4}$/.test(word)) return word.toUpperCase()
    return at > 0 && SMALL_WORD.test(word) ? word : capitalised(word)
  })

/** Gives the way to write a list's names. Capitals throughout are a book's typography, but one `ESP` is a name. */
export function caseFor(names: string[]): (name: string) => string {
  const shouts = mostly(names, isShouted) && names.some((name) => name.length > 4)
  return (name) => (shouts && isShouted(name) ? titleCased(name) : name)
}

/** `casting_time` and `castingTime` read `Casting time`. */
export const keyAsWords = (key: string): string =>
  capitalised(key.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`).replaceAll('_', ' '))
