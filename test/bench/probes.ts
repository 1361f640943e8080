import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { ROOT } from '../../scripts/project'
import { ROOT_FLAGS } from '../../scripts/system'

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]
export const median = (values) => quantile(values, 0.5)

/** Builds the floor: a bare Electron and React window that saves one number through stock lowdb. */
export function buildFloor(folder) {
  const words = [
    'node_modules/electron-vite/bin/electron-vite.js',
    'build',
    '-c',
    'test/bench/floor/electron.vite.config.js',
    '--logLevel',
    'error',
  ]
  execFileSync(process.execPath, words, { cwd: ROOT, env: { ...process.env, FLOOR_FOLDER: folder }, stdio: 'inherit' })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'floor', main: 'main/main.cjs' }))
  return folder
}

/** The proportional set size of a process and all its descendants, in MB. Linux only. */
function memoryOf(pid) {
  if (process.platform !== 'linux') return NaN
  const children = execFileSync('sh', ['-c', `cat /proc/${pid}/task/*/children 2>/dev/null || true`], {
    encoding: 'utf8',
  })
    .split(/\s+/)
    .filter(Boolean)
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024
  return children.reduce((sum, child) => sum + memoryOf(child), own)
}

/** From spawning the process to the page's first paint. Nothing attaches to it until that is long past. */
export async function launch({ root, campaign, folder }) {
  const words = [
    root,
    ...ROOT_FLAGS,
    '--remote-debugging-port=0',
    `--user-data-dir=${join(folder, 'profile')}`,
    ...(campaign ? [campaign] : []),
  ]
  const started = performance.timeOrigin + performance.now()
  const child = spawn(process.env.ELECTRON_EXEC_PATH, words, { stdio: ['ignore', 'ignore', 'pipe'] })
  let printed = ''
  child.stderr.on('data', (text) => (printed += text))
  await setTimeout(1800)
  const memory = memoryOf(child.pid)
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(printed)[0])
  const [page] = browser.contexts()[0].pages()
  await page.waitForSelector(campaign ? '.card' : 'button')
  const painted = await page.evaluate(
    `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime`,
  )
  await browser.close()
  child.kill()
  await once(child, 'exit')
  return { launch: painted - started, memory }
}

export const keyToChange = (page, key, watched) => inputToChange(page, () => page.keyboard.press(key), watched)

/** Presses a key or clicks, and times in the page how long `watched` takes to change, and then to be drawn. */
export async function inputToChange(page, press, watched) {
  await page.evaluate(`window.timing = new Promise((resolve) => {
    const read = () => document.querySelector(${JSON.stringify(watched)})?.innerHTML
        let before, pressed
    const begin = () => {
      before ??= read()
      pressed ??= performance.now()
    }
    for (const type of ['keydown', 'click']) addEventListener(type, begin, { capture: true, once: true })
    const observer = new MutationObserver(() => {
      if (pressed === undefined || read() === before) return
      observer.disconnect()
      const changed = performance.now() - pressed
      requestAnimationFrame(() => setTimeout(() => resolve({ changed, drawn: performance.now() - pressed })))
    })
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-current'], characterData: true })
    setTimeout(() => resolve(null), 20000)
  }), 0`)
  await setTimeout(60)
  await press()
  await setTimeout(40)
  const timing = await page.evaluate('window.timing')
  if (!timing) throw new Error(`${watched} did not change: ${await page.locator('.dock').innerText()}`)
  return timing
}

/** Scrolls a list a few rows in every frame, and gives the share of frames that came late. */
export const droppedFrames = (page, list) =>
  page.evaluate(`new Promise((resolve) => {
    const list = document.querySelector(${JSON.stringify(list)})
    const times = []
    const step = (time) => {
      list.scrollTop += 120
      if (times.push(time) < 240) return requestAnimationFrame(step)
      resolve(times.filter((each, index) => index > 0 && each - times[index - 1] > 25).length / times.length)
    }
    requestAnimationFrame(step)
  })`)

/** How long one request of the page's takes to be answered. */
export const timedCall = (page, name, request) =>
  page.evaluate(`(async () => {
    const started = performance.now()
    const reply = JSON.parse(await spellwarden.call(${JSON.stringify(name)}, ${JSON.stringify(request)}))
    if (reply?.ok === false) throw new Error(reply.error)
    return performance.now() - started
  })()`)
