import type { Spell } from '../../../shared/library'
import { percent } from '../../../shared/text'
import type { Meter, SpellDetail } from '../../../shared/views'
import { Arguments } from '../../rules/engine/arguments'
import type { World } from '../../rules/engine/play'
import { assess } from '../../rules/magic/casting'
import { gameOf, type Assessment } from '../../rules/model/game'
import { metersOf, poolsOf, restingValue } from '../../rules/model/pools'
import { freshMemory } from '../../rules/model/saved-state'
import { everyone, knownSpells } from '../../rules/model/sheet'
import type { Character } from '../../rules/model/state'
import { spellDetail } from '../../views/spell-detail'
import { escapeHtml } from '../escape'
import { masthead, pageHead, withBreaks } from './page'

/** For a spell that can be cast any number of times. */
const USUAL_BOXES = 6
const MOST_BOXES = 24

const STYLE = `
@page { margin: 11mm 12mm; @bottom-center { content: none } } @media print { body { padding: 0 1px; font-size: 9pt } }
body { max-width: 54rem; font-size: 14px; line-height: 1.35 } section + section { margin-top: 4em; break-before: page }
@media print { section + section { margin-top: 0 } }
.pools { display: flex; flex-wrap: wrap; justify-content: center; gap: .3em 1.8em; margin: .6em 0 .9em; padding: .4em 0; border-block: 3px double var(--rule) }
.spells { display: grid; grid-template-columns: 1fr 1fr; gap: .9em }
article { display: flex; flex-direction: column; gap: .35em; padding: .6em .85em; border: 1px solid var(--soft); border-radius: 6px; break-inside: avoid }
article.long { grid-column: 1 / -1 } h2 { margin: 0; font-size: 1.3em; line-height: 1.2 }
.roll { padding: .3em .6em; border-radius: 4px; background: var(--tint) }
dl { display: grid; grid-template-columns: fit-content(50%) 1fr; gap: 0 .9em; margin: 0; font: .85em/1.3 system-ui, 'Segoe UI', sans-serif }
dt { color: var(--soft); overflow-wrap: normal } dd { margin: 0 } .roll small { float: right }
.casts { margin-top: auto; padding-top: .4em; border-top: 1px solid var(--rule) }
.box { display: inline-block; width: 1.1em; height: 1.1em; margin: .1em 0 .1em .3em; border: 1px solid var(--ink); border-radius: 2px; vertical-align: middle }
.steps { display: grid; grid-template-columns: 1fr 1fr }
`

/** A text longer than this gets the page's whole width. */
const LONG_TEXT = 600

/** The party's casters who know a spell. A foe's spells are never handed round. */
export const spellbookOwners = (world: World): Character[] =>
  everyone(world).filter(({ caster, values, spells }) => caster && !values.npc && Object.keys(spells).length > 0)

/** A book is kept for many evenings, so it shows its owner rested, with nothing running, hidden or not. */
function rested(world: World, owner: Character): { world: World; caster: Character } {
  const pools = poolsOf(world, owner).map((pool) => [pool.key, restingValue(world, owner, pool)])
  const memories = Object.keys(owner.spells).map((id) => [id, freshMemory(gameOf(world, owner))])
  const values = { ...owner.values, ...Object.fromEntries(pools) }
  const caster = { ...owner, values, spells: Object.fromEntries(memories) }
  const state = { ...world.state, effects: {}, fight: null, characters: { [caster.id]: caster } }
  return { world: { ...world, state }, caster }
}

const boxes = (count: number) => '<span class="box"></span>'.repeat(count)

function poolHtml({ label, max, rising }: Meter): string {
  const track = rising || max > MOST_BOXES ? `${rising ? '' : `${max} `}________` : boxes(max)
  return `<span><b>${escapeHtml(label)}</b> ${track}</span>`
}

/** A box for each cast. Where each cast makes the next one harder, its box says by how much. */
function castsHtml({ remaining, limit = '' }: Assessment, outlook: SpellDetail['outlook']): string {
  const allowed = Number.parseInt(remaining, 10)
  const steps = outlook.slice(0, USUAL_BOXES)
  const caption = `<small>Casts ${escapeHtml(limit)}</small>`
  if (allowed || steps.every(({ success }) => success === steps[0]?.success))
    return caption + boxes(Math.min(allowed || USUAL_BOXES, MOST_BOXES))
  const ticks = steps.map(
    ({ label, success }) => `<small>${boxes(1)} ${escapeHtml(`${label}, ${percent(success)}`)}</small>`,
  )
  return `${caption}<div class="steps">${ticks.join('')}</div>`
}

function spellHtml(world: World, caster: Character, spell: Spell): string {
  const assessment = assess(world, { caster, spell, options: new Arguments(world) })
  const { check } = assessment
  const { facts = [], outlook = [] } = spellDetail(world, caster.id, spell.id) ?? {}
  // Tags are how the console knows a spell, and mean nothing at the table.
  const numbers = facts
    .filter(({ value }) => value !== spell.tags.join(', '))
    .map(({ label, value }) => `<dt>${escapeHtml(label)}</dt><dd>${escapeHtml(value)}</dd>`)
  return `<article${spell.text.length > LONG_TEXT ? ' class="long"' : ''}><h2>${escapeHtml(spell.name)}</h2>
${check ? `<p class="roll"><b>Roll</b> ${escapeHtml(check.roll)} <small>${escapeHtml(percent(check.success))}</small></p>` : ''}
<p>${withBreaks(spell.text)}</p><dl>${numbers.join('')}</dl><div class="casts">${castsHtml(assessment, outlook)}</div></article>`
}

function bookHtml(campaign: string, whole: World, owner: Character): string {
  const { world, caster } = rested(whole, owner)
  const game = gameOf(world, caster)
  const above = [campaign, game?.name, game?.card(world, caster).summary].filter(Boolean).join(' · ')
  const spells = knownSpells(world, caster).map((spell) => spellHtml(world, caster, spell))
  return `<section>${masthead(above, `${caster.name}’s spellbook`)}
<p class="pools">${metersOf(world, caster).map(poolHtml).join('')}</p><div class="spells">${spells.join('\n')}</div></section>`
}

/** Each owner's book starts on a page of its own. */
export const spellbook = (campaign: string, world: World, owners: Character[]): string =>
  `${pageHead(`${campaign}: spellbooks`, STYLE)}${owners.map((owner) => bookHtml(campaign, world, owner)).join('\n')}</body></html>`
