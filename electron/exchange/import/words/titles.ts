import { diceNamedIn } from './dice'

const wordSet = (words: string) => new Set(words.split(/\s+/))

export const speaksOfMishaps = (title: string): boolean =>
  /\b(?:mishap|miscast|misfire|fumble|botch|backfire|backlash|surge|wild[ -]?magic|doom|corruption|mutation|catastroph|calamit|peril|rebuke|disapproval|oops|spell[ -]?failure)/i.test(
    title,
  )

export const speaksOfSpells = (title: string): boolean =>
  /spells\b|\bspell[ -]?(?:list|book|card|description)|grimoire|cantrips|\b(?:prayers|miracles|rituals|incantations|rotes|orisons|tricks|hexes|powers|\w+ scrolls)\b/i.test(
    title,
  ) && !speaksOfMishaps(title)

export const titlesTable = (title: string): boolean =>
  title.length < 60 && (speaksOfMishaps(title) || diceNamedIn(title) !== undefined)

/** Titles within one spell, which name nothing. */
export const titlesPart = (title: string): boolean =>
  /^(?:(?:spell |full |short )?(?:description|effects?|details|stats|statistics|properties|text)|casting|special|notes?|examples?|source|scaling|variants?|recharge|ritual|concentration|manifestation|results?|(?:critical |great )?(?:success|failure)|(?:material )?components?|materials?)\W*$|^(?:(?:at|using an?) higher|higher levels?|heighten|upcast|overcast|empower(?:ed)?\W*$|cantrip upgrade|revers(?:ed|ible|e\W*$|e:))/i.test(
    title,
  )

const RULE_TOPICS = wordSet(`introduction intro overview contents index notes credits license licence changelog appendix
  references resources links comments rules rule basics mechanics glossary key legend notation format template terms
  terminology summary todo faq tips advice casting spellcasting casters magic components concentration duration range
  targets targeting scrolls wands spellbooks spellbook mana preparation research schools saves damage cost costs
  advancement equipment perk perks drawback drawbacks restrictions limitations recovery usage variants options
  features feats abilities class progression edit update remember warning note`)

const RULE_PHRASES =
  /\?$|^(?:how|what|when|why|about|using|see also|table of|back to|optional|designer|starting|key (?:terms|rules))\b|^(?:gain|regain|recover|learn|prepar|cast|cop[yi]|us|find|buy|sell|creat|mak|roll|choos|memori[sz]|research|recharg|identify)ing\b.*\b(?:points|an? |the |your |new |spells?\b(?! \d)|magic$|scrolls?|cantrips|slots?|rituals?|surges?|mishaps?|table)|^(?:spell|magic|casting|mana) (?:levels?|slots?|points?|attacks?|saves?|checks?|rolls?|times?|costs?|dice|schools?|format|template|examples?|components|ranges?|durations?|research|items|system)\b|\b(?:rules?|notes|saving throws?|area of effect|spells known|known spells|schools of magic)$/

/** What a book calls the sections around its spells. */
export function titlesRules(title: string): boolean {
  const plain = title.toLowerCase().replace(/^[^\p{L}]+|[:.]$| \(.*|(?<=edit) \d$| to self$|^new /gu, '')
  return RULE_PHRASES.test(plain) || plain.split(/,? (?:and |& )?/).every((word) => RULE_TOPICS.has(word))
}

/** Words that spells' names are made of, in any game. */
const SPELL_WORDS = wordSet(`acid aid alarm alter animal animate armor armour arrow astral augury aura ball bane banish
  barrier beam beast bind binding blade blast bless blessing blight blind blink blood blur bolt bone breath breathing
  burning burst call calm chain charm chill clairvoyance cloak cloud command commune comprehend cone confusion conjure
  control create cure curse dance dancing darkness dart dead death detect disguise disintegrate dispel divine dominate
  door drain dream earth ember enlarge entangle evil eye eyes fear feather find fire fireball flame flames flaming flare
  flesh floating fly fog freeze frost gaze ghost glyph grasp grease greater guidance gust hand hands haste heal healing
  hex hold holy ice identify illusion image invisibility invisible knock languages leap lesser levitate light lightning
  locate lock mage mass mend mending message mind mirror missile mist orb person phantom poison polymorph portal
  protection purify raise ray read remove resist restore sanctuary scry sense servant shadow shape shatter shield shock
  shocking sight silence skin sleep slow smite smoke soul spark speak sphere spider spirit splash spray step stone storm
  strike summon telekinesis telepathy teleport thorn thunder tongue tongues touch vanish veil vision voice walk wall ward
  water wave weapon web whip whisper wind wings word wounds wrath`)

export const soundsLikeSpell = (name: string): boolean =>
  name
    .toLowerCase()
    .split(/[^\p{L}]+/u, 8)
    .some((word) => SPELL_WORDS.has(word)) &&
  !titlesRules(name) &&
  !speaksOfSpells(name)
