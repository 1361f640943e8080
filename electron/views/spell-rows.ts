import type { Spell } from '../../shared/library'
import { percent } from '../../shared/text'
import type { Card, SpellCells, SpellRow } from '../../shared/views'
import { Arguments } from '../rules/engine/arguments'
import type { World } from '../rules/engine/play'
import { assess, casterGame, wordOdds } from '../rules/magic/casting'
import { amountLabel } from '../rules/magic/spell-numbers'
import type { Assessment, Check, Game } from '../rules/model/game'
import { knownSpells } from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { mainFacts } from './spell-detail'
import { wordSum } from './wording'

export const NO_CELLS: SpellCells = { cause: '', dice: '', needs: '', chance: '', left: '', risk: '' }

const CELLS = Object.keys(NO_CELLS) as (keyof SpellCells)[]
const SAVE_WORDS = { half: 'save for half', negates: 'save negates' }
const LONGEST_TEXT = 240

function wordCheckSum({ sum }: Check): string {
  return wordSum({ ...sum, terms: sum.terms.map(({ label, value }) => [label, value]) })
}

function wordRisk({ odds }: Check): string {
  const dangers = odds.filter(({ tone, chance }) => tone === 'dire' && chance > 0)
  const likeliest = dangers.toSorted((a, b) => a.chance - b.chance).at(-1)
  return likeliest ? `${likeliest.label} ${percent(likeliest.chance)}` : ''
}

function cellsOf({ check, remaining, limit }: Assessment): SpellCells {
  const left = [remaining, limit].filter(Boolean).join(' ')
  if (!check) return { ...NO_CELLS, left }
  const brief = check.brief ?? { needs: `${check.sum.label.toLowerCase()} ${check.difficulty}` }
  return { ...NO_CELLS, ...brief, chance: percent(check.success), left, risk: wordRisk(check) }
}

function briefFacts(spell: Spell, game: Game): string[] {
  const { range, duration, amount } = mainFacts(spell, game)
  return [
    amount && `${amount} ${amountLabel(spell).toLowerCase()}`,
    range,
    duration === 'instant' && amount ? '' : duration,
    spell.save ? SAVE_WORDS[spell.save] : '',
  ].filter(Boolean)
}

function rowOf(spell: Spell, game: Game, assessment: Assessment): SpellRow {
  const { check, remaining, remainingHint, worn, limit, refusal, spent } = assessment
  const cells = cellsOf(assessment)
  const barred = spent ? cells.left : 'cannot cast'
  return {
    id: spell.id,
    name: spell.name,
    measure: check?.sum.label.toLowerCase() ?? '',
    difficulty: check?.difficulty ?? 0,
    base: check?.base ?? 0,
    remaining,
    limit: limit ?? '',
    remainingHint,
    refusal: refusal ?? null,
    barred: refusal ? barred : null,
    chance: cells.chance,
    cells: refusal ? NO_CELLS : cells,
    facts: briefFacts(spell, game),
    text:
      spell.text.length > LONGEST_TEXT ? `${spell.text.slice(0, LONGEST_TEXT).replace(/\s+\S*$/, '')}…` : spell.text,
    hint: check ? `${wordCheckSum(check)}\n${wordOdds(check)}` : '',
    worn,
  }
}

/** A caster's rows. Whatever is the same on all that can be cast is taken off them, for the card to say once. */
export function spellRows(world: World, caster: Character): Pick<Card, 'spells' | 'everySpell'> {
  const judged = knownSpells(world, caster).map((spell) => {
    const assessment = assess(world, { caster, spell, options: new Arguments(world) })
    return { assessment, row: rowOf(spell, casterGame(world, caster), assessment) }
  })
  const castable = judged.filter(({ row }) => !row.barred)
  const [first] = castable
  if (!first) return { spells: judged.map(({ row }) => row), everySpell: NO_CELLS }

  const same = CELLS.filter((cell) => castable.every(({ row }) => row.cells[cell] === first.row.cells[cell]))
  const said = { ...first.row.cells, left: first.assessment.remainingOfAll ?? first.row.cells.left }
  const taken = (from: SpellCells) => Object.fromEntries(same.map((cell) => [cell, from[cell]]))
  return {
    spells: judged.map(({ row }) => ({ ...row, cells: { ...row.cells, ...taken(NO_CELLS) } })),
    everySpell: { ...NO_CELLS, ...taken(said) },
  }
}
