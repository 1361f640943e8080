import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, normalize } from 'node:path'
import { expect, test } from 'vitest'

const STATIC = /^(?:import|export) (?!type )[^']*'(\.[^']*)'/gm
const DYNAMIC = /import\('(\.[^']*)'\)/g
const ENTRY = normalize('renderer/main.tsx')

const importsOf = (file, patterns) =>
  patterns
    .flatMap((pattern) => [...readFileSync(file, 'utf8').matchAll(pattern)])
    .flatMap(([, path]) => ['.ts', '.tsx'].map((extension) => join(dirname(file), path + extension)))
    .filter((path) => existsSync(path))

function walk(patterns) {
  const [reached, circles] = [new Set(), []]
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '))
    if (reached.has(file)) return
    reached.add(file)
    for (const next of importsOf(file, patterns)) visit(next, [...trail, file])
  }
  visit(ENTRY, [])
  return { reached: [...reached], circles }
}

const screensAndDialogs = (files) => files.filter((file) => /\w(Screen|Dialog|Panel|Form)\.tsx$|Help\.tsx$/.test(file))

test('the renderer has no import circle, dynamic imports included', () => {
  const { reached, circles } = walk([STATIC, DYNAMIC])
  expect(screensAndDialogs(reached).length).toBeGreaterThan(12)
  expect(circles).toEqual([])
})

test('no screen or dialog but the board and the start screen is loaded at launch', () => {
  expect(screensAndDialogs(walk([STATIC]).reached).sort()).toEqual(
    ['renderer/app/OpenDialog.tsx', 'renderer/start/StartScreen.tsx'].map((path) => normalize(path)),
  )
})
