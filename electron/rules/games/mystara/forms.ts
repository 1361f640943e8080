/** What the forms say, where a verb's own words are meant for the command bar. */
export const FORMS = {
  initiative: {
    intro: 'Wits + Alertness, for this round.',
    inputs: {
      who: { hint: 'Tick nobody to enter the whole table’s in one go.' },
      at: { onlyWith: 'who' },
    },
  },
  resolve: { inputs: { who: { none: 'Whoever is next' } } },
  meditate: {
    inputs: { time: { label: 'How long', placeholder: 'Until Willpower is full', presets: ['1 hour', '3 hours'] } },
  },
}
