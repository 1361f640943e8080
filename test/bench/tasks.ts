import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { rules } from '../../electron/rules'
import { decode } from '../../electron/store/format'
import { tableView } from '../../electron/views/cards'
import { importsOf } from './imports'
import { droppedFrames, inputToChange, keyToChange, median, timedCall } from './probes'

const LOG = '[role=log]'

export async function repeated(times, task) {
  const results = []
  for (let round = 0; round < times; round++) results.push(await task(round))
  return median(results)
}

export async function enter(gm, line, watched = LOG) {
  await gm.bar.fill(line)
  return keyToChange(gm.page, 'Enter', watched)
}

/** A fresh caster, so that the same cast can be timed in any campaign, as often as need be. */
export const CASTER = ['add Quill mystara arete 3 int 3 spellcasting 2 willpower 20', 'teach Quill Fireball']
export const castLine = (round) => `quill fireball 8 9 ${2 + (round % 5)} ${2 + (Math.floor(round / 5) % 5)} 10`

export async function stockWrite(campaign, folder) {
  // Stock lowdb would hold every entry as plain JSON.
  const { state, history, log } = decode(readFileSync(campaign), rules.games).value.campaign
  const db = new Low(new JSONFile(join(folder, 'stock.json')), { state, history, log: [...log.newestFirst()] })
  return repeated(5, async () => {
    const started = performance.now()
    await db.write()
    return performance.now() - started
  })
}

export function wholeBoard(campaign) {
  const world = { state: decode(readFileSync(campaign), rules.games).value.campaign.state, games: rules.games }
  return repeated(500, () => {
    const started = performance.now()
    tableView(world)
    return performance.now() - started
  })
}

const keystroke = (gm) =>
  repeated(9, async () => {
    await gm.bar.fill('')
    // On a busy machine the last round's completions may still be showing.
    await gm.page.locator('.completions').waitFor({ state: 'detached' })
    await gm.bar.fill('teach quill ')
    await gm.page.locator('.completions').waitFor()
    return (await keyToChange(gm.page, 'w', '.completions')).changed
  })

async function logScreen(gm) {
  const { page } = gm
  await gm.type('log')
  const index = await timedCall(page, 'log:facets', null)
  const searches = ['fireball', 'mira knows', 'willpower', 'quill', 'joins', 'damage', 'day 1']
  const search = await repeated(searches.length, async (round) => {
    // Taking back a stray letter goes from no entries to a full list, which is the most that a keystroke can redraw.
    await page.getByRole('searchbox').fill(`${searches[round]}#`)
    await page.locator('.empty').waitFor()
    return (await keyToChange(page, 'Backspace', 'main')).changed
  })
  await page.getByRole('searchbox').fill('')
  await page.getByRole('listbox').waitFor()
  await page.waitForTimeout(250)
  const dropped = await droppedFrames(page, '.virtual-list')
  const statistics = await timedCall(page, 'log:statistics', null)
  await gm.type('board')
  return {
    'Index the log, once (ms)': index,
    'Search the log (ms)': search,
    'Scroll the log: frames dropped (%)': dropped * 100,
    'Statistics of everything (ms)': statistics,
  }
}

async function exportsOf(gm, folder) {
  const save = async (format, sessions) => {
    await gm.pick(join(folder, `export.${format}`))
    return timedCall(gm.page, 'export:save', { format, sessions, edition: 'gm' })
  }
  return {
    'Export everything as Markdown (ms)': await repeated(3, () => save('markdown', [1, 9999])),
    'Export a session as PDF (ms)': await repeated(3, () => save('pdf', [1, 1])),
    'Export up to 50 sessions as PDF (ms)': await save('pdf', [1, 50]),
  }
}

async function fightOf(gm) {
  const FIGHT = '[aria-label=Fight]'
  await gm.type('add Rat x24 hp 3 npc', 'fight')
  const pass = async (press) => {
    const { changed } = await press()
    // Where the party plays Mystara, a round starts by asking for initiative.
    await playOut(gm)
    return changed
  }
  await gm.type('next')
  await playOut(gm)
  const byKey = () => keyToChange(gm.page, 'Space', FIGHT)
  const byMouse = () => inputToChange(gm.page, () => gm.page.getByRole('button', { name: /^Next/ }).click(), FIGHT)
  const figures = {
    'Pass the turn with 24 more foes, by key (ms)': await repeated(9, () => pass(byKey)),
    'The same, by mouse (ms)': await repeated(9, () => pass(byMouse)),
  }
  await gm.type('fight end', 'remove rats')
  return figures
}

/** The editor's card and odds, for the most dice that a check can have. */
function declaredOdds(gm) {
  const { declaration } = rules.games.find(({ id }) => id === 'rolltocast').declared
  const outcomes = declaration.outcomes.filter(({ by }) => by === 'margin')
  return repeated(5, (round) => {
    const check = { ...declaration.check, dice: `20d${50 - round}` }
    const draft = { declaration: { ...declaration, name: 'Trial', check, outcomes }, isNew: true, mishaps: 'book' }
    return timedCall(gm.page, 'games:check', draft)
  })
}

/** Answers whatever is being asked, so that nothing timed stops to ask. */
async function playOut(gm) {
  while (await gm.page.locator('.question').count()) {
    const carryOn = await gm.page.getByRole('button', { name: 'Carry on' }).count()
    await gm.type(carryOn ? 'continue' : '')
  }
}

/** Everything else that a GM waits for, in one campaign. */
export async function otherTasks(gm, folder) {
  await gm.type('set Quill willpower 20 wits 3', 'downtime 30d')
  await playOut(gm)
  const cast = (round) => enter(gm, castLine(round)).then(({ changed }) => changed)
  const castAndUndo = async (round) => [await cast(round), (await enter(gm, 'undo')).changed]
  const figures = {
    'Keystroke to completion and preview (ms)': await keystroke(gm),
    'A cast with the console’s dice (ms)': await repeated(15, async () => {
      const { changed } = await enter(gm, 'quill fireball')
      await gm.type('undo')
      return changed
    }),
    'Undo (ms)': await repeated(9, async (round) => (await castAndUndo(round))[1]),
    'A year of downtime (ms)': await repeated(
      3,
      async () => (await enter(gm, 'downtime 365d', '[role=status]')).changed,
    ),
    ...(await fightOf(gm)),
    'A declared game’s odds at 20d50 (ms)': await declaredOdds(gm),
    'A session’s recap (ms)': await repeated(3, () => timedCall(gm.page, 'log:recap', 1)),
    ...(await logScreen(gm)),
    ...(await exportsOf(gm, folder)),
  }
  const players = await gm.openPlayersScreen()
  await players.locator('.party').waitFor()
  figures['A cast, with the players’ screen open (ms)'] = await repeated(
    9,
    async (round) => (await castAndUndo(round))[0],
  )
  await players.close()
  return {
    ...figures,
    ...(await importsOf(gm, folder)),
    'Keystroke, with 5,000 more spells (ms)': await keystroke(gm),
    'A cast, with 5,000 more spells (ms)': await repeated(9, async (round) => (await castAndUndo(round))[0]),
  }
}
