import { expect, test } from 'vitest'
import { CONSOLE_VERBS } from '../../electron/language/console-verbs'
import { readLine } from '../../electron/language/line'
import { rules } from '../../electron/rules'
import { MIRA, play, SELA, TOM } from '../support/scenario'

const party = (...lines) =>
  play(MIRA, TOM, SELA, 'add Borin hp 9', 'add Benny mystara', 'teach Tom Hold Person', 'set Tom willpower 4', ...lines)

test.each([
  ['add Mira blade mind 9 stamina 6 health 6', 'Mira joins the party\nBlade and Spell: Mind 9, Stamina 6, Health 6'],
  ['add Tom mystara arete 3 int 3 spellcasting 2 willpower 5 armour 1', 'Willpower 5, Armour 1'],
  ['add Sela argosa level 3 int 15 hp 12', 'Argosa: Level 3, Int 15, HP 12'],
  ['add Orc argosa npc', 'Orc enters as an NPC'],
  ['add Borin', 'Borin joins the party\nNon-caster'],
  ['spell Ember blade difficulty 2 duration 10m', 'Ember is added to the library'],
  ['spell Veil argosa duration 1h', 'Veil is added to the library'],
  ['note The door was a mimic', 'The door was a mimic'],
  ['dice auto', 'The console rolls the dice'],
  ['dice ask', 'The console asks for each roll'],
  ['session start', 'Session 1 begins'],
])('in an empty campaign: %s', (line, text) => {
  expect(play(line).text).toContain(text)
})

test.each([
  ['away Borin · back Borin · remove Borin', 'Borin leaves the campaign'],
  ['teach Benny Web, Shield', 'Benny knows Web and Shield'],
  ['learn Tom Fly', 'Studying Fly begins, for 30 days'],
  ['cast Tom Web 2 5 7 9 10', '3 successes at difficulty 7'],
  ['tom web · 2 5 7 9 10', '3 successes at difficulty 7'],
  ['tom hold person on Orc, Ogre mod +1 : 2 5 7 9 10', 'Tom casts Hold Person on Orc and Ogre\nDifficulty 9'],
  ['begin Tom Web at 4 · resolve Tom 2 5 7 9 10', '3 successes at difficulty 7'],
  ['meditate Tom, Benny 3h · 2 · 1 · 7 7 7', 'Tom and Benny meditate for 1 h'],
  ['sela veil 10 8 · dismiss Veil', 'Veil ends'],
  ['adventure', 'A new adventure begins'],
  ['set Tom willpower 2', 'Willpower 4 → 2'],
  ['set Tom max willpower 6', 'Max Willpower 5 → 6'],
  ['hurt Tom 2 · hurt Tom 1 agg · heal Tom 2', 'Wounds 3 → 1'],
  ['+3r · +30s · +10m · +2h · +1d', 'It is now Day 2, 10:11'],
  ['scene', 'The scene ends'],
  ['sleep 8h · ', 'The party sleeps for 8 h'],
  ['sleep 4h except Borin · ', 'The party sleeps for 4 hours, with Borin on watch'],
  ['sleep Mira · wake Mira', 'Mira wakes'],
  ['downtime 7d', 'It is now Day 8, 08:00'],
  ['session start · session end', 'Session 1 ends'],
])('with a party: %s', (lines, text) => {
  expect(party(lines.split(' · ')).text).toContain(text)
})

test.each(['undo', 'redo', 'import', 'export markdown', 'export csv', 'export json'])(
  'the console takes: %s',
  (line) => {
    const [verb, format] = line.split(' ')
    const { result } = readLine(play().world, [...rules.verbs, ...CONSOLE_VERBS], line)
    expect(result.value.command).toEqual({ verb, args: format ? { format } : {} })
  },
)

test.each([...rules.verbs, ...CONSOLE_VERBS])('the example of “$name” reads as that verb', ({ name, example }) => {
  const effects = ['Torch', 'Hellgate', 'Salt Circle', 'Web', 'Mirror Image', 'Borrowed Face'].map(
    (effect) => `timer ${effect} 1h`,
  )
  const { result } = readLine(
    party([...effects, 'add Vex rolltocast', 'teach Vex Stay']).world,
    [...rules.verbs, ...CONSOLE_VERBS],
    example,
  )
  expect(result).toMatchObject({ ok: true, value: { command: { verb: name } } })
})
