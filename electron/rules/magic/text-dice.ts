import type { Row, Spell } from '../../../shared/library'
import { choose, chooseCharacters, offer } from '../engine/asking'
import { say, type Subject } from '../engine/phrase'
import type { Play, Procedure } from '../engine/play'
import { optionsOf, sameValue } from '../model/fields'
import { everyone, isPresent } from '../model/sheet'
import type { Character } from '../model/state'
import { diceIn, formatFormula, type Formula } from '../notation/formula'
import { parseFormula } from '../notation/parse-formula'
import { damage, heal } from '../party/harm'
import { rollFormula } from '../party/rolling'

const MOST_OFFERED = 3

const DICE_IN_PROSE = /(?<![\w/])\d{0,2}d(?:\d{1,3}|%)(?: ?[-+] ?\d{1,3}(?!\d|d))?(?!\w)/gi

const USES = optionsOf({ nothing: 'Just the number', hurts: 'It is damage', heals: 'It is healing' })

/** The dice in some prose that none of the formulas beside it already rolls. */
function diceInText(text: string, formulas: (string | undefined)[]): Formula[] {
  const diceOf = (words: string) =>
    (words.match(DICE_IN_PROSE) ?? [])
      .map((dice) => parseFormula(dice))
      .flatMap((parsed) => (parsed.ok ? [parsed.value] : []))
  // `(level)d6` stands for the text's `1d6 per level`.
  const rolled = formulas
    .flatMap((formula = '') => diceOf(formula.replaceAll(')d', ') d')))
    .flatMap((formula) => diceIn(formula, {}))
  const unrolled = diceOf(text).filter((formula) => !rolled.some((dice) => sameValue([dice], diceIn(formula, {}))))
  return [...new Map(unrolled.map((formula) => [formatFormula(formula), formula])).values()].slice(0, MOST_OFFERED)
}

/** Dice that a spell's or a row's text only mentions hurt no one until the GM rolls them and says who takes them. */
function* offerTextDice(play: Play, who: Subject, source: Subject, formulas: Formula[]): Procedure {
  for (const formula of formulas) {
    const dice = formatFormula(formula)
    const topic = `text ${dice}`
    if (!(yield* offer('extra', `Roll the ${dice} in its text`, topic))) continue
    const amount = yield* rollFormula(play, formula, { topic, who, label: say`${source}` })
    const use = yield* choose(topic, `${dice} comes to ${amount}. What is it?`, USES)
    if (use === 'nothing') continue
    const prompt = use === 'hurts' ? `Who takes ${amount} damage?` : `Who is healed by ${amount}?`
    for (const character of yield* chooseCharacters(topic, prompt, everyone(play).filter(isPresent)))
      yield* (use === 'hurts' ? damage : heal)(play, character, { amount })
  }
}

export const offerSpellDice = (play: Play, caster: Character, spell: Spell): Procedure =>
  offerTextDice(
    play,
    caster,
    spell,
    diceInText(spell.text, [spell.damage, spell.duration, spell.range, ...spell.numbers]),
  )

export const offerRowDice = (play: Play, who: Subject, row: Row): Procedure =>
  offerTextDice(
    play,
    who,
    row,
    diceInText(`${row.name} ${row.text}`, [row.damage, row.duration, row.tickDamage, row.touchDamage]),
  )
