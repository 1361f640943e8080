import { describe, expect, it } from 'vitest'
import { file, fixture, imported } from './support'

const consequencesOf = ({ min: _min, max: _max, name: _name, text: _text, ...rest }) => rest

describe('a row’s wording', () => {
  it.each([
    ['You take 2d6 fire damage.', { damage: '2d6' }],
    ['Take 1d6 + level damage.', { damage: '1d6+level' }],
    ['The caster suffers 1d6 damage per level.', { damage: '(level)d6' }],
    ['It bursts, dealing 1d4 damage to you.', { damage: '1d4' }],
    ['You and all within 10 feet take 3d6 damage, or half on a save.', { damage: '3d6', area: '10 ft', save: 'half' }],
    [
      'You burn for 3 rounds. You take 1d4 damage each round.',
      { duration: '3 rounds', every: '1 round', tickDamage: '1d4' },
    ],
    ['Everyone within 20 ft takes 1d6 damage.', { damage: '1d6', area: '20 ft' }],
    ['For 1 hour, anyone you touch takes 1d6 damage.', { duration: '1 hour', touchDamage: '1d6' }],
    ['You cannot speak or cast spells for 2-8 rounds.', { duration: '2d4 rounds', blocks: ['casting', 'speech'] }],
    ['For 1 hour, anyone you touch is cured of 1d6 damage.', { duration: '1 hour' }],
    ['For 1 day, you take 1d6 damage on holy ground.', { duration: '1 day' }],
    ['You take 1d4 damage each round until doused. You smell for 2 days.', { duration: '2 days' }],
    ['You stink for 1 day. You cannot cast until you have eaten.', { duration: '1 day' }],
    ['Fog hangs for 1 hour. Inside it, you cannot cast.', { duration: '1 hour' }],
    ['You take 1d6 damage daily for 1 week.', { duration: '1 week', every: '1 day', tickDamage: '1d6' }],
    [
      'You take 1d6 damage at the end of each turn for 1 minute.',
      { duration: '1 minute', every: '1 round', tickDamage: '1d6' },
    ],
    ['You glow for 1 day and cannot cast spells until you eat.', { duration: '1 day' }],
    ['You take 1d4 damage each round you hold metal, for 1d6 rounds.', { duration: '1d6 rounds' }],
    ['Your enemies cannot cast for 1 hour.', { duration: '1 hour' }],
    ['You cannot cast that spell for a week.', { duration: '1 week' }],
    ['You cannot speak except in rhyme for a day.', { duration: '1 day' }],
    ['You glow for a day. You cannot cast for a round.', { duration: '1 day' }],
  ])('%s', async (text, expected) => {
    const { table } = await imported(file('a.tsv', `d2\tEffect\n1-2\t${text}`))
    expect(consequencesOf(table.rows[0])).toEqual(expected)
  })

  it.each([
    'An ally is cured of 2d6 damage.',
    'A rat appears, whose bite causes 1d8 damage.',
    'You are immune to the first 10 damage.',
    'The spell goes off for a second time.',
    'Each creature within 30 feet of you takes 1d10 damage.',
    'The nearest foe to you takes 1d10 damage.',
    'If you lie, you take 1d6 damage.',
    'Make a save. You take 1d6 damage on a failure.',
    'You take 1d6 damage per spell tier.',
    'You take 1d4 Strength damage.',
    'You suffer 1 point of damage to Wits.',
    'You take 1d6 extra damage from fire.',
    'You take 1d6 damage from silver.',
    'Roll twice and take the lower.',
    'Next time you cast: take 1d6 damage.',
    'On a failed save: take 2d6 damage.',
    'Everyone within 20 ft takes 2d6 damage, but the caster is spared.',
    'You take 2d6 damage. A successful save halves this.',
    'You cannot cast spells for 1 hour per spell level.',
    'You must roll for a second mishap.',
    'Everyone within 10 ft takes 1d6 damage. You are unharmed.',
    'Next round, you take 2d6 damage.',
    'You take 1d6 damage at the end of the fight.',
    'Your next spell backfires and you take 2d6 damage.',
    'Tell a lie and you take 1d6 damage.',
    'Holy water burns you. You take 1d6 damage from it.',
  ])('does nothing by itself: %s', async (text) => {
    const { table } = await imported(file('a.tsv', `d2\tEffect\n1-2\t${text}`))
    expect(consequencesOf(table.rows[0])).toEqual({})
  })

  it('harms only the caster whom it plainly names', async () => {
    expect((await imported(fixture('small/wording.md'))).table.rows.map(consequencesOf)).toEqual([
      { duration: '1 minute' },
      { duration: '1d4 days', blocks: ['sleep'] },
      { duration: '1 day', blocks: ['casting'] },
      {},
      {},
      {},
    ])
  })
})

describe('a spell’s wording', () => {
  const effectOf = async (source) => {
    const [{ damage, tags, save }] = (await imported(source, { game: 'argosa' })).spells
    return [...tags, damage, save].filter(Boolean).join(' ')
  }

  it.each([
    ['Will cure 1d6+1 points of damage.', 'heals 1d6+1'],
    ['The target regains 2d4 hit points.', 'heals 2d4'],
    ['It deals 1d6 damage per level (maximum 10d6).', '(level max 10)d6'],
    ['The target takes 1d6 + level damage.', '1d6+level'],
    ['All in the blast take 3d6 damage. A save halves it.', '3d6 half'],
    ['The target must save or take 1d8 damage.', '1d8 negates'],
    ['You take 1d4 damage, and see far.', ''],
    ['It absorbs 10 damage.', ''],
    ['A wolf comes, whose bite deals 1d8 damage.', ''],
    ['Your weapon deals an extra 1d6 damage.', ''],
    ['It deals 1d8 + your spellcasting modifier damage.', ''],
    ['Anyone who enters takes 2d6 damage.', ''],
    ['It removes 1d6 damage.', ''],
    ['Negates a poison, but does not heal the 2d6 damage already dealt.', ''],
    ['The victim is drained and the caster heals 1d6 hit points.', ''],
    ['The target heals 1d6 hit points per day.', ''],
    ['A sword of fire appears in your hand. It deals 1d8 damage.', ''],
    ['Creates a trap that deals 2d6 damage.', ''],
    ['The target must obey you or take 5d10 damage.', ''],
    ['A bead bursts after five rounds, dealing 8d6 damage.', ''],
    ['Blinds all in the area. Undead creatures take 6d6 damage.', ''],
    ['Deals 1d6 damage per level. The maximum is 10d6.', ''],
    ['Deals 8d6 damage, split among up to four targets.', ''],
    ['A creature that you can see takes 2d4 damage.', '2d4'],
    ['You cut your hand and take 1d4 damage. The target takes 3d6 damage.', ''],
    ['The mage takes 1d6 damage and vanishes.', ''],
    ['Take 1d6 damage to open any lock.', ''],
    ['You regain 1d6 hit points and the target loses as many.', ''],
    ['Stops the target from healing 1d6 hit points.', ''],
    ['Whoever opens the door takes 4d6 damage.', ''],
    ['One round later the seed bursts and deals 5d6 damage.', ''],
    ['Your next arrow deals 2d6 damage.', ''],
    ['You conjure a dagger that deals 1d4 damage.', ''],
    ['You teleport. Arriving inside a wall deals 4d6 damage.', ''],
    ['Deals 1d6 damage per level (max 5 dice).', ''],
    ['Three darts each deal 1d4+1 damage.', ''],
    ['For 10 minutes a wall of fire burns. It deals 2d6 damage.', ''],
  ])('%s', async (text, expected) => {
    expect(await effectOf(file('a.tsv', `Name\tEffect\nMist\t${text}`))).toBe(expected)
  })

  it('heals, and never wounds', async () => {
    expect(await effectOf(fixture('small/healing.csv'))).toBe('heals 1d6+1')
    expect(await effectOf(file('a.csv', 'Name,Damage\nCure Cuts,1d8'))).toBe('heals 1d8')
  })

  it('takes no Damage column at its word where the text points elsewhere', async () => {
    expect(await effectOf(file('a.csv', 'Name,Damage,Text\nMist,1d8,Knits the cuts of an ally.'))).toBe('')
    expect(await effectOf(file('a.csv', 'Name,Damage,Text\nCause Cuts,1d8,The reverse of cure cuts.'))).toBe('')
    const { table } = await imported(file('a.csv', 'd2,Result,Damage\n1,An ally is scorched.,2d6\n2,You burn.,1d6'))
    expect(table.rows.map(({ damage }) => damage)).toEqual([undefined, '1d6'])
  })

  it.each([
    ['You fall prone and take 1d8 damage. Each foe is stunned.', ''],
    ['If the pillar still stands, the creature takes 1d8.', ''],
    ['It hits one foe, dealing 1d8 damage each round.', ''],
    ['Your blade deals an extra 1d8.', ''],
    ['A bolt leaps 1d8 feet. Each foe saves to resist 1d8 cold.', '1d8'],
    ['A bolt leaps at one foe.', '1d8'],
  ])('weighs a Damage column against what the text says of its dice: %s', async (text, damage) => {
    const { spells } = await imported(file('a.tsv', `Name\tDamage\tText\nBolt\t1d8\t${text}`))
    expect(spells[0].damage).toBe(damage)
  })

  it('takes the damage that the GM types, whatever the text says', async () => {
    const corrections = [{ kind: 'retype', key: 'list0:0', words: { damage: '1d8' } }]
    const { spells } = await imported(file('a.csv', 'Name,Level,Text\nBolt,1,You take 1d8 damage.'), { corrections })
    expect(spells[0].damage).toBe('1d8')
  })

  it('leaves damage in the text when some roll other than a save may halve it', async () => {
    const text = 'It deals 1d6 damage to all. Each makes a Strength roll for half the damage.'
    expect(await effectOf(file('a.csv', `Name,Level,Text\nClap,1,${text}`))).toBe('')
  })

  it('leaves the dice of a lasting spell in its text', async () => {
    expect(await effectOf(file('a.csv', 'Name,Duration,Effect\nMist,1 hour,It deals 1d6 damage.'))).toBe('')
  })
})
