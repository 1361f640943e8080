import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

test('a campaign starts on day 1 at 08:00, and shows seconds only when there are some', () => {
  expect(play().clock).toBe('Day 1, 08:00')
  expect(play('+2d6h20m', '+5s').clock).toBe('Day 3, 14:20:05')
})

test.each([
  [MIRA, '10'],
  [TOM, '03'],
  [SELA, '06'],
])('a round takes its length from the first caster (%#)', (first, seconds) => {
  expect(play('add Borin', first, 'add Ulf blade', '+1r').clock).toBe(`Day 1, 08:00:${seconds}`)
})

test('house rule: the length of a round', () => {
  expect(play(TOM, 'rule round 20', '+3r').clock).toBe('Day 1, 08:01')
})

test('a turn is 10 minutes and a watch 4 hours', () => {
  expect(play('+1 turn', '+1 watch').clock).toBe('Day 1, 12:10')
})

test('a timer ends on the second', () => {
  const game = play('timer Torch 1h', '+59m59s')
  expect(game.timer('Torch')).toMatchObject({ left: '1 s', urgent: true })
  expect(game.type('+1s').board.timers).toEqual([])
})

test('a jump settles what falls due in time order, each at its own time', () => {
  const game = play('timer Torch 1h', 'timer Fuse 5m', '+2h')
  expect(game.entry.events.slice(0, 2)).toMatchObject([
    { name: 'Fuse', at: 8 * 3600 + 300 },
    { name: 'Torch', at: 9 * 3600 },
  ])
})

test('timers are listed soonest first', () => {
  const game = play('timer Curse permanent', 'timer Fog scene', 'timer Torch 1h', 'timer Fuse 5m')
  expect(game.board.timers.map(({ name }) => name)).toEqual(['Fuse', 'Torch', 'Fog', 'Curse'])
})

test('a scene ends when the GM says so or the party sleeps, and not with time', () => {
  const fog = (...lines) => play('add Borin', 'timer Fog scene', ...lines).board.timers.length
  expect([fog('+3d'), fog('scene'), fog('sleep 1h', ''), fog('downtime 1d')]).toEqual([1, 0, 0, 0])
})

test('an alarm asks whether to stop the clock', () => {
  expect(play('timer Patrol 20m alarm', '+1h', 'stop').clock).toBe('Day 1, 08:20')
  expect(play('timer Patrol 20m alarm', '+1h', 'carry on').clock).toBe('Day 1, 09:00')
})

test('stopping at a roll leaves it due for the next move', () => {
  const game = play(MIRA, 'Mira Adhere difficulty 2 : 6 6 6 6', '+1h', 'stop')
  expect([game.clock, game.entry.title]).toEqual(['Day 1, 08:10', 'Time passes: 10 minutes'])
  expect(game.type('+1s', '2').values('Mira').stamina).toBe(4)
})

test('a jump of eight hours or more says that it is spent awake', () => {
  expect(play().preview('+8h')).toContain('spent awake')
  expect(play().preview('+7h')).not.toContain('spent awake')
})

test('any timer can be edited or ended', () => {
  const game = play('timer Torch 1h', 'retime Torch 20m name Lantern')
  expect(game.timer('Lantern').left).toBe('20 min')
  expect(game.click(game.timer('Lantern').actions, 'End now').board.timers).toEqual([])
})

test('a deadline can be moved', () => {
  const game = play(MIRA, 'Mira Adhere difficulty 2 : 6 6 6 6', 'retime Unstable Energy deadline 30s')
  expect(game.timer('Unstable Energy').deadline).toContain('in 30 s')
})

test('ten years pass over a tick on someone who is away, with no roll and no line for it', () => {
  const row = { duration: '3650d', every: '1r', tickDamage: '1d6' }
  const game = play(SELA).useTable('argosa', 'ddm', '1d2', [row]).type('Sela Veil 20 1', 'away Sela', '+3650d')
  expect([game.clock, game.values('Sela').hp, game.entry.events.length]).toEqual(['Day 3651, 08:00', 12, 2])
})
