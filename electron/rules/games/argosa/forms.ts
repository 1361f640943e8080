/** What the forms say, where a verb's own words are meant for the command bar. */
export const FORMS = {
  cast: {
    inputs: {
      mod: { label: 'Bonus or penalty' },
      favour: { label: 'Spend a Cultist’s Favour', tucked: true },
      stealth: { label: 'Cast without being noticed' },
      vs: { label: 'The observer’s Perc, with Detection', onlyWith: 'stealth' },
    },
  },
  save: {
    intro: 'Against anything: a trap, a poison, a ghoul’s touch.',
    inputs: { attribute: { label: 'Attribute', none: 'No modifier' }, mod: { label: 'Bonus or penalty' } },
  },
  rest: {
    intro: 'A Short Rest after a fight, or a Long Rest of several days.',
    inputs: {
      kind: { none: 'Only give back spell uses', start: 'short' },
      who: { label: 'Who rests', hint: 'Tick nobody for the whole party.', among: 'friends' as const },
      uses: { label: 'Spell uses to give back', onlyWithout: 'kind' },
    },
  },
  use: { intro: 'It needs no casting check and spends no use, but it can still set off Dark and Dangerous Magic.' },
  disbelieve: {
    intro: 'An Int check to see through an illusion.',
    inputs: { effect: { label: 'Illusion' }, touch: { label: 'No roll is needed, as when they touch it' } },
  },
}
