import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { paced, withRightOfWay } from '../../electron/chronicle/pace'

test('long work stands aside while a save is under way, and carries on even if it fails', async () => {
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  onTestFinished(() => clock.mockRestore())
  let fail
  const save = withRightOfWay(new Promise((_, reject) => (fail = reject)))
  const visited = []
  const work = paced([1, 2, 3], (item) => visited.push(item))
  for (let turn = 0; turn < 5; turn++) await setImmediate()
  expect(visited).toEqual([1])

  fail(new Error('The disk is full'))
  await expect(save).rejects.toThrow('The disk is full')
  await work
  expect(visited).toEqual([1, 2, 3])
})
