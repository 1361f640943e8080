import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Preferences } from '../../electron/app/preferences'
import { scratchFolder } from '../support/files'

function read(text) {
  const path = join(scratchFolder(), 'preferences.json')
  writeFileSync(path, text)
  return new Preferences(path).values
}

test.each([
  '',
  'null',
  '[]',
  '{"theme":"purple"}',
  '{"recent":[7],"last":{}}',
  '{"players":{"size":-1}}',
  '{"window":{"x":0.5,"y":0,"width":1e30,"height":-1,"maximised":false}}',
])('preferences of %j give the defaults', (text) => {
  expect(read(text)).toMatchObject({ theme: 'dark', recent: [], last: '', window: null, players: { size: 100 } })
})

test('one wrong preference does not cost the others', () => {
  expect(read('{"theme":"purple","recent":["a"]}').recent).toEqual(['a'])
})

test('the last change is the one that is saved', async () => {
  const path = join(scratchFolder(), 'preferences.json')
  const preferences = new Preferences(path)
  for (let n = 0; n < 20; n++) preferences.set({ last: String(n) })
  await preferences.written
  expect(new Preferences(path).values.last).toBe('19')
})
