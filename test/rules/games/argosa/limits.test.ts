import { expect, test } from 'vitest'
import { play, SELA } from '../../../support/scenario'

const spent = (...lines) => play(SELA, 'Sela Veil 10 8', 'Sela Veil 18 8', ...lines)

test.each([
  [12, 0],
  [13, 1],
  [14, 1],
  [15, 2],
  [16, 2],
  [17, 3],
  [18, 3],
  [19, 4],
  [20, 4],
])('Int %i allows %i casts of a spell a day', (int, casts) => {
  expect(play(SELA, `set Sela level 9 uses 9 int ${int}`).row('Sela', 'Veil').remaining).toBe(`${casts} left`)
})

test('adding a caster whose Int allows no casts says so', () => {
  expect(play('add Dull argosa int 12').text).toContain('Int 12 allows no casts')
})

test('every attempt counts against the daily limit', () => {
  expect(spent().refusal('Sela Veil')).toMatch(/daily limit of 2/)
})

test('house rule: only successes count, though a failure still spends a use', () => {
  const game = play(SELA, 'rule daily successes', 'Sela Veil 18 8')
  expect([game.row('Sela', 'Veil').remaining, game.values('Sela').uses]).toEqual(['2 left', 2])
})

test('remaining casts is the smaller limit, and the row says which', () => {
  expect(play(SELA).row('Sela', 'Veil')).toMatchObject({ remaining: '2 left', limit: 'today' })
  expect(play(SELA, 'set Sela uses 1').row('Sela', 'Veil')).toMatchObject({
    remaining: '1 left',
    limit: 'until a rest',
  })
  expect(play(SELA, 'set Sela uses 0').refusal('Sela Veil')).toMatch(/no spell uses left/)
})

test('house rule: no limit on uses', () => {
  expect(play(SELA, 'set Sela uses 0', 'rule uses unlimited', 'Sela Veil 10 8').outcome).toBe('Success')
})

test('the daily limit comes back with a night’s sleep and the spellbook, not with midnight', () => {
  const left = (...lines) => spent('set Sela uses 3', ...lines).row('Sela', 'Veil').remaining
  expect([left('+2d'), left('set Sela spellbook no', 'sleep 8h', ''), left('sleep 8h', '')]).toEqual([
    '0 left',
    '0 left',
    '2 left',
  ])
})

test('sleep gives back no uses; a rest gives as many as the GM says, none by default', () => {
  const game = spent('sleep 8h', '', 'rest', '')
  expect(game.values('Sela').uses).toBe(1)
  expect(game.type('rest Sela 1').values('Sela').uses).toBe(2)
  expect(game.type('rest Sela', '1').values('Sela').uses).toBe(3)
})

test.each([
  [1, 11, 1],
  [3, 12, 3],
  [4, 12, 4],
  [6, 13, 4],
  [7, 14, 5],
  [9, 15, 5],
])('a new adventure at level %i brings %i Luck and %i rerolls', (level, luck, rerolls) => {
  const game = play(SELA, `set Sela level ${level} uses 0 luck 2 rerolls 0 ddm 5`)
  expect(game.click(game.board.menu, 'Start a new adventure').values('Sela')).toMatchObject({
    uses: level,
    luck,
    rerolls,
    ddm: 1,
  })
})

test('the GM can set the casts left today', () => {
  expect(spent('left Sela Veil 1').row('Sela', 'Veil').remaining).toBe('1 left')
})

test.each(['teleportation', 'teleport', 'time travel', 'resurrection', 'cures madness', 'Curing Addiction'])(
  'a spell tagged “%s” is beyond sorcery',
  (tag) => {
    expect(play(SELA, `spell Veil argosa tags ${tag}`).refusal('Sela Veil')).toMatch(/beyond mortal sorcery/)
  },
)

test('causing madness is not beyond sorcery, until the GM adds it to the list', () => {
  const game = play(SELA, 'spell Veil argosa tags madness')
  expect(game.row('Sela', 'Veil').refusal).toBeNull()
  expect(game.type('rule forbidden madness, flight').refusal('Sela Veil')).toMatch(/beyond mortal sorcery/)
})

test('the daily limit does not come back to one who is unconscious, or kept from study', () => {
  const swimmingInk = play().state.tables['argosa-ddm'].rows.find(({ blocks }) => blocks?.includes('study'))
  const left = (...lines) => spent('set Sela uses 3', ...lines, 'sleep 8h', '').row('Sela', 'Veil').remaining
  expect([left('set Sela unconscious'), left(`roll Dark on Sela : ${swimmingInk.min} 2`)]).toEqual(['0 left', '0 left'])
})

test('with no uses left, the refusal does not promise that sleep will help', () => {
  const reason = spent('set Sela uses 0').refusal('Sela Veil')
  expect(reason).toMatch(/no spell uses left/)
  expect(reason).not.toMatch(/sleep/)
})
