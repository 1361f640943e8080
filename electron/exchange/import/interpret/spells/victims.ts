import { PUT_OFF, type Mention } from '../harm'

type Surroundings = Pick<Mention, 'before' | 'after'>

const TAKES = /\b(?:tak(?:es?|ing)|suffer(?:s|ing)?) $/
const DEALS = /\b(?:deal(?:s|ing)?|inflict(?:s|ing)?|do(?:es|ing)|caus(?:es|ing)) $/

const TARGET = String.raw`targets?|victims?|subjects?|creatures?|foes?|enem(?:y|ies)|opponents?|any(?:one|thing)|every(?:one|thing)|all|those|each|it|they|saves?`
const CASTER = String.raw`you|caster|wizard|mage|sorcerer|cleric|priest|witch|user`
const PERSON = new RegExp(String.raw`\b(?:(${TARGET})|${CASTER})\b`, 'g')
/** `A creature that you can see` is still about the creature. */
const ASIDE = /\b(?:you (?:can )?(?:see|choose|touch|name|strike|point at)|(?:of|around|before|from|near) you)\b/g

/** It waits on something that may never happen, or comes again and again. */
const UNCERTAIN =
  /^\d+(?:[-–]\d+|\+)|^\w+(?<!th)ing (?:an?|the|it|in|inside|into|on|through)\b|\b(?:if(?! it fails| they fail| the attack hits)|when(?:ever)?|whoever|unless|unlike|thinks|believes|mishap|after \S+ (?:round|turn|minute|hour|day)s?|undead|crit(?:ical)?|until|(?:each|every|per|a) round|(?:each|every|per) (?:turn|time)|instead|otherwise|chance|either|may|can|enter\w*|pass(?:es|ing)|touching|revers\w*)\b/
/** It is some other thing's damage, or one part of the whole, or no harm at all. */
const NOT_ITS_OWN =
  /\b(?:to (?:you|yourself|the caster)|weapons?|attacks|bites?|claws?|summon\w*|conjur\w+ .* that|(?:darts|missiles|bolts|rays) each|each (?:dart|missile|bolt|ray|doing|dealing)|(?:reduc|absorb|prevent|ignor|immun|resistan)\w*)\b/
/** More is said of the amount than the rules could take. */
const SAYS_MORE = /^ (?:more|each|above|beyond)\b|\b(?:max\w*|only|split|divided|among|structures)\b|^,? \(?up to/
/** What is made or marked now does its harm later. */
const LIES_IN_WAIT = /\b(?:traps?|runes?|glyphs?|inscrib\w+|enchants?|in your hand)\b/i

function lastPersonIn(words: string): 'target' | 'caster' | undefined {
  const last = [...words.replace(ASIDE, '').matchAll(PERSON)].at(-1)
  return last && (last[1] ? 'target' : 'caster')
}

/** The last one named before `takes` is who takes it. `One listener` is a target by any name. */
function isTargetTaking(before: string): boolean {
  if (/\bor (?:\w+ )?$/.test(before) && !/\b(?:sav|succeed|pass|dodge)/.test(before)) return false
  const person = lastPersonIn(before)
  return person ? person === 'target' : /^(?:an?|one) /.test(before)
}

/** Its sentence puts the damage off, hangs it on a condition, or gives it to something else. */
function isQualified({ before, after }: Surroundings): boolean {
  const sentence = (before + after).replace(ASIDE, '')
  return (
    UNCERTAIN.test(sentence) ||
    NOT_ITS_OWN.test(sentence) ||
    PUT_OFF.test(before) ||
    /\bat the (?:start|end)\b/.test(sentence)
  )
}

/** Whether its sentence plainly has a spell's targets take this damage, as it is cast. `earlier` are those before it. */
export function woundsTargets(mention: Mention, earlier: string[]): boolean {
  const { before, after, isDamage } = mention
  if (LIES_IN_WAIT.test([...earlier, before].join(' '))) return false
  const isDealt = TAKES.test(before) ? isTargetTaking(before) : DEALS.test(before) || before.endsWith(' for ')
  return isDamage && isDealt && !isQualified(mention) && !SAYS_MORE.test(after)
}

/** Whether its sentence says that the targets do not simply take it as the spell is cast. */
export const sparesTargets = (mention: Surroundings): boolean =>
  isQualified(mention) ||
  /\b(?:extra|additional) $/.test(mention.before) ||
  (TAKES.test(mention.before) && lastPersonIn(mention.before) === 'caster')

const NOT_HEALED =
  /\b(?:temporary|maximum|for the duration|(?:each|per) (?:round|turn|hour|day)|(?:can)?not|\w+n['’]t|instead|next|after|drain\w*|objects?|if|when|eat(?:s|ing)|drink\w*|(?:stop|prevent)\w* .*from|los(?:e|es|ing)|(?:you (?:regain|recover|heal)|caster (?:regains|recovers)) $)/

export const healsTargets = ({ before, after }: Mention): boolean =>
  !TAKES.test(before) &&
  !DEALS.test(before) &&
  !NOT_HEALED.test(before.replace(ASIDE, '')) &&
  !NOT_HEALED.test(after.split(/[,;(]/, 1)[0] ?? '')
