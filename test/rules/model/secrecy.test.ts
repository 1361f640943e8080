import { expect, test } from 'vitest'
import { playersExports } from '../../support/players-exports'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const LICH = ['add Lich mystara arete 3 npc', 'teach Lich Hold Person, Shield']
const seen = (game) => JSON.stringify([game.players, game.publicText])

test('an NPC is hidden until revealed', () => {
  const game = play(TOM, LICH, 'Lich Shield 2s')
  expect(seen(game)).not.toMatch(/Lich|Shield/)
  expect(game.type('reveal Lich').players.cards.map(({ name }) => name)).toEqual(['Tom', 'Lich'])
})

test('hiding an NPC again takes their effects with them', () => {
  expect(seen(play(LICH, 'reveal Lich', 'learn Lich Fly', 'hide Lich'))).not.toContain('Fly')
})

test('a hidden NPC is not named as a target', () => {
  const game = play(TOM, LICH, 'teach Tom Invisibility, Detect Invisible', 'Tom Invisibility on Lich : 2s', 'skip')
  expect(seen(game)).not.toContain('Lich')
  expect(seen(game.type('Tom Detect Invisible 1s'))).not.toContain('Lich')
})

test('a hidden effect’s consequences do not show', () => {
  const game = play(TOM, LICH, 'Lich Hold Person on Tom : 3s', 'skip')
  expect([game.badges('Tom'), game.players.cards[0].badges]).toEqual([['cannot cast or act'], []])
})

test('a secret note and a secret timer are the GM’s alone', () => {
  const game = play('secret The mayor lies')
  expect(game.publicText).toBe('')
  expect(seen(game.type('timer Ambush 5m secret', '+10m'))).not.toContain('Ambush')
})

test('an illusion’s cast is public, and that it is running is not', () => {
  const game = play(SELA, 'teach Sela Phantom Host', 'Sela Phantom Host 10 8')
  expect(game.players.timers).toEqual([])
  expect(game.publicText).not.toContain('begins')
  expect(game.type('reveal Phantom Host').players.timers).toEqual([
    { name: 'Phantom Host', left: '10 min', whose: 'Sela' },
  ])
})

test('the players see a mishap, and not its time left, until it is revealed', () => {
  const game = play(MIRA, 'Mira Adhere 6 6 6 5')
  expect(game.players.cards[0].timers).toEqual([{ name: 'Mind Drained', left: null }])
  expect(seen(game)).not.toMatch(/5 h|duration/)
  expect(game.type('reveal Mind Drained').players.cards[0].timers[0].left).toBe('5 h')
})

test.each([
  ['Mira Adhere anyway 2 2', /5 h/],
  ['retime Mind Drained 1d4 hours : 3', /3 h|1d4/],
])('“%s” does not give a mishap’s time away', (line, time) => {
  expect(seen(play(MIRA, 'Mira Adhere 6 6 6 5', line))).not.toMatch(time)
})

const WITCH = ['add Witch mystara arete 4 npc', 'teach Witch Phantasmal Force']
const known = (game) => JSON.stringify([game.players, game.publicLog])

test('dispelling a hidden NPC’s illusion does not name it', () => {
  const game = play(
    TOM,
    WITCH,
    'teach Tom Dispel Magic',
    'Witch Phantasmal 3s',
    'tom dispel magic on Phantasmal Force : 8 8 2 3 4',
  )
  expect(game.timer('Phantasmal Force').detail).toBe('Strength 1')
  expect(game.publicText).toMatch(/^Tom casts Dispel Magic\n/)
  expect(known(game)).not.toMatch(/Phantasmal|Witch/)
})

test.each([
  ['blade', 'Stolen Echo', '2 2'],
  ['mystara arete 4', 'Phantasmal Force', '1s'],
  ['argosa level 3 int 15', 'Phantom Host', '10 8'],
])('a revealed foe’s illusion is never named, and does not show on their card: %s', (sheet, spell, dice) => {
  const game = play(`add Witch ${sheet} npc`, `teach Witch ${spell}`, 'reveal Witch')
  const { cards } = game.players
  expect(game.type(`Witch ${spell} ${dice}`).players.cards).toEqual(cards)
  expect(known(game.type('session end', 'sleep 8h', '', 'downtime 2d'))).not.toContain(spell)
})

test.each([
  [['begin Witch Phantasmal Force at 4']],
  [['fight', 'begin Witch Phantasmal Force at 4']],
  [['begin Witch Phantasmal Force at 4', 'abandon Witch']],
  [['begin Witch Phantasmal Force at 4', 'scene']],
  [['use Witch Wand casting Phantom Host : 20']],
])('nor is it named as it is begun, dropped or cast from an item: %j', (lines) => {
  expect(known(play(TOM, WITCH, 'reveal Witch', lines))).not.toContain('Phant')
})

test('hiding a timer hides its past, even once it is over', () => {
  const game = play('timer Betrayal 1d6 hours : 4', 'hide Betrayal')
  expect(known(game)).not.toContain('Betrayal')
  expect(known(game.type('+5h'))).not.toContain('Betrayal')
})

test('marking a timer’s entry secret takes the timer off the screen, and unmarking puts it back', () => {
  const game = play('timer Betrayal 1h').mark(0)
  expect(known(game)).not.toContain('Betrayal')
  expect(game.mark(0, false).players.timers).toMatchObject([{ name: 'Betrayal' }])
})

test('marking a session’s start secret keeps its title out of every export', async () => {
  const game = play('session start The Mayor Betrays', 'note A quiet night', 'session end').mark(0)
  const exported = JSON.stringify(await playersExports(game.campaign))
  expect(exported).toContain('A quiet night')
  expect(exported).not.toContain('Betrays')
})

test('someone who is made an NPC, or hidden again, leaves the past too', () => {
  expect(known(play('add Assassin hp 9', 'set Assassin npc'))).not.toContain('Assassin')
  const game = play(TOM, WITCH, 'reveal Witch', 'tom web on Witch : 2s', 'skip', 'hide Witch')
  expect(game.publicLog).toContain('Tom casts Web\n')
  expect(known(game)).not.toContain('Witch')
})

test('revealing an NPC does not publish what they did while hidden', () => {
  expect(known(play(LICH, 'Lich Shield 2s', 'reveal Lich'))).not.toContain('Shield')
})

test('the touch of a hidden mishap does not name it', () => {
  const game = play(
    MIRA,
    'add Borin hp 9',
    'Mira Adhere difficulty 2 : 6 6 6 6',
    'hide Unstable Energy',
    'touch Mira Borin : 3',
  )
  expect(game.publicText).toContain('HP 9 → 6')
  expect(known(game)).not.toContain('Unstable')
})

test.each(['timer Ambush secret 20m', 'timer secret Ambush 20m', 'timer Ambush 1h on Borin, secret'])(
  '“%s” is a secret timer called Ambush',
  (line) => {
    const game = play('add Borin', line)
    expect(game.board.timers).toMatchObject([{ name: 'Ambush' }])
    expect(known(game)).not.toContain('Ambush')
  },
)

test('“add npc Vex” is a hidden NPC called Vex', () => {
  const game = play('add npc Vex')
  expect([game.values('Vex').npc, game.players.cards]).toEqual([true, []])
})

test('a secret note is not taken as the answer to a question in words', () => {
  const game = play(MIRA, 'Mira Adhere 6 6 5')
  expect(game.refusal('secret The mayor is the lich')).toMatch(/could be a command or the answer/)
  expect(game.type('"secret diary"').text).toContain('Lost for good: secret diary')
})

test('what befalls the party is told without its hidden cause', () => {
  const game = play('add Borin hp 5', LICH, 'teach Lich Fireball', 'Lich Fireball on Borin : 2s', 'skip')
  expect(game.publicText).toBe('Something befalls Borin\nBorin: HP 5 → 0')
})
