import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CONSOLE_VERBS } from '../../electron/language/console-verbs'
import { rules } from '../../electron/rules'
import { houseRuleFields } from '../../electron/rules/model/house-rules'
import { play } from '../support/scenario'

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8')

test('the commands page lists every verb, and no other', () => {
  const listed = Array.from(page('commands').matchAll(/^\| `([a-z]+)[ `]/gm), ([, verb]) => verb)
  expect(listed.toSorted()).toEqual([...new Set([...rules.verbs, ...CONSOLE_VERBS].map(({ name }) => name))].toSorted())
})

test('the manual gives a working line for every house rule', () => {
  const text = ['time-and-party', 'blade-and-spell', 'mystara', 'argosa', 'your-own-game'].map(page).join('\n')
  const game = play(Array.from(text.matchAll(/`((?:rule|calendar) [^`]+)`/g), ([, line]) => line))
  expect(Object.keys(game.state.rules).toSorted()).toEqual(
    houseRuleFields(game.world)
      .map(({ key }) => key)
      .toSorted(),
  )
})

test.each(['blade-and-spell', 'mystara', 'argosa'])('the example that opens the page on %s plays', (name) => {
  expect(play(page(name).split('```')[1].trim().split('\n')).entry.outcome.label).toContain('Success')
})
