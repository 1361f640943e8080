import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../support/scenario'

const party = (...lines) =>
  play(MIRA, TOM, SELA, 'add Tomas', 'teach Mira Knit', 'lock Mira Knit', 'set Tom willpower 4', ...lines)

test.each([
  ['mira adhere 7 2', 'A d6 cannot show 7'],
  ['mira adhere 0 2', 'A d6 cannot show 0'],
  ['mira adhere 8', 'For a total, type =8'],
  ['mira adhere =13', '2d6 cannot total 13'],
  ['mira adhere 2 2 2', '1 die too many'],
  ['mira adhere 2s', 'not counted in successes'],
  ['tom web 2 5 7 9', 'takes 5 dice (5d10), and 4 were typed'],
  ['tom web 6s', 'cannot give 6 successes'],
  ['tom web =30', 'A total does not settle'],
  ['tom web 2 5 7 9 ten', '“ten” is not a die'],
  ['sela veil 21', 'A d20 cannot show 21'],
  ['hurt Zed 2', 'There is no character called “Zed”'],
  ['zed web', '“zed” is neither a command nor a character'],
  ['hurt To 2', '“To” could be Tom or Tomas'],
  ['tom wob', 'There is no Mystara spell called “wob”. Try Fireball or Web.'],
  ['mira knit 2 2', 'Knit is locked for Mira'],
  ['-10m', 'is negative'],
  ['+-10m', 'is negative'],
  ['sleep -8h', 'is negative'],
  ['timer Torch -1h', 'is negative'],
  ['spell Ember blade duration -10m', 'is negative'],
  ['+10', '“+10” is not a length of time'],
  ['sleep 4', '“4” is not a length of time'],
  ['downtime 36h', 'whole days'],
  ['hurt Tom -2', 'Amount must be a whole number from 1'],
  ['hurt Tom', 'Amount is missing. For example: hurt Tom'],
  ['set Mira mind 13', 'Mind must be a whole number from 2 to 12, not 13'],
  ['set Mira mind high', 'Mind needs a whole number'],
  ['add Ann blaed mind 9', '“blaed” is not a game'],
  ['add Orc npc mystara', 'Put “npc” after the game'],
  ['meditate Mira', 'is for Mystara casters'],
  [`add ${'N'.repeat(121)}`, 'limited to 120 characters'],
])('“%s” names its cause and changes nothing', (line, cause) => {
  expect(party().refusal(line)).toContain(cause)
})

test.each([
  ['mira adhere', '7 2', 'A d6 cannot show 7'],
  ['mira adhere', 'y', 'does not answer the question'],
  ['mira adhere 5 5', '3', 'There is no answer 3'],
  ['mira adhere 5 5', 'maybe', 'Try Yes or No'],
  ['meditate Tom', 'lots', 'must be a whole number'],
])('after “%s”, the answer “%s” leaves the question open', (line, answer, cause) => {
  expect(party(line).refusal(answer)).toContain(cause)
})
