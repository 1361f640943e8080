import { expect, test } from 'vitest'
import { spellbook, spellbookOwners } from '../../../electron/exchange/export/spellbook'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const bookOf = ({ world }) => spellbook('Ashfall', world, spellbookOwners(world))
const boxesIn = (text) => text.match(/class="box"/g).length

test('each of the party’s casters has a book, with each spell’s text, numbers and roll, and no foe has one', () => {
  const game = play(TOM, MIRA, 'add Borin hp 9', 'add Vex mystara arete 3 npc', 'teach Vex Fly', 'reveal Vex')
  const book = bookOf(game)
  expect(book.match(/(?<=<h1>)\w+/g)).toEqual(['Tom', 'Mira'])
  expect(book).toContain(game.detail('Tom', 'Web').roll)
  expect(book).toMatch(/<h2>Web<\/h2>[^]*<dt>Range</)
  expect(book).not.toMatch(/Vex|Fly/)
})

test('a spell has a box for each cast that a day allows', () => {
  expect(boxesIn(bookOf(play(SELA)).split('<article')[1])).toBe(2)
})

test('it shows the caster rested, whatever has been spent or is running', () => {
  const worn = play(MIRA, TOM, 'tom web 3s', 'hurt Tom 3', 'mira adhere 2 2', 'mira adhere 6 6 6 5')
  expect(bookOf(worn)).toBe(bookOf(play(MIRA, TOM)))
})

test('a spell’s name and text stay text', () => {
  const game = play(MIRA, 'spell "<i>Ember" blade text <script>x</script>', 'teach Mira "<i>Ember"')
  expect(bookOf(game)).toContain('&lt;script&gt;x')
  expect(bookOf(game)).not.toMatch(/<script|<i>/)
})
