import { expect, test } from 'vitest'
import { createRules } from '../../../electron/rules/create-rules'
import { numberField } from '../../../electron/rules/kit'
import { fromSaved, toSaved } from '../../../electron/rules/model/saved-state'
import { Scenario } from '../../support/scenario'
import { toy } from '../../support/toy-game'

const later = createRules([
  {
    ...toy,
    casterFields: [...toy.casterFields, numberField('biscuits', 'Biscuits', [0, 4, 9])],
    spellFields: [...toy.spellFields, numberField('milk', 'Milk', [0, 1, 2])],
    memory: [{ key: 'brewed', default: 0, resetBy: 'day', label: ({ name }) => `${name} brewed` }],
    spells: [...toy.spells, { ...toy.spells[0], id: 'teapot-simmer', name: 'Simmer' }],
  },
])

/** Plays under the earlier release, and opens the result under the later. */
function upgraded(...lines) {
  const { campaign } = new Scenario(createRules([toy])).type(
    'add Nan teapot',
    'spell Gossip teapot',
    'teach Nan Gossip',
    ...lines,
  )
  const { value: state } = fromSaved(later.games, JSON.parse(JSON.stringify(toSaved([toy], campaign.state))))
  return Object.assign(new Scenario(later), { campaign: { ...campaign, state } })
}

test('a field that a game gains takes its default, and play goes on', () => {
  const game = upgraded().type('Nan Gossip 4')
  expect([game.outcome, game.values('Nan').biscuits]).toEqual(['Lovely', 4])
})

test('it is there too for a character whom undo brings back', () => {
  expect(upgraded('remove Nan').type('undo', 'Nan Gossip 4').values('Nan').biscuits).toBe(4)
})

test('a new shipped spell reaches an old campaign, and gives way to the GM’s own of that name', () => {
  expect(upgraded().type('teach Nan Simmer').row('Nan', 'Simmer').id).toBe('teapot-simmer')
  const spells = Object.values(upgraded('spell Simmer teapot steep 4').state.spells)
  expect(spells.filter(({ name }) => name === 'Simmer')).toMatchObject([{ values: { steep: 4 } }])
})
