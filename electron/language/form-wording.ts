import type { FormWording, InputWording } from '../../shared/commands'

const AMOUNT: InputWording = {
  placeholder: 'A number, or dice',
  presets: ['1', '2', '3', '5', '1d4', '1d6', '1d8', '2d6'],
}
const UNTIL: InputWording = {
  label: 'Or until',
  placeholder: 'A time of day, such as 18:00',
  presets: ['dawn', 'noon', 'dusk', 'midnight'],
  clears: 'time',
}
const SECRET: InputWording = { label: 'Keep it from the players' }
const SHOW_UNLEARNABLE: InputWording = { label: 'Also show spells that they cannot learn' }

const FIELDS = {
  npc: { label: 'A foe, or another NPC', hint: 'Kept off the players’ screen until you reveal them.' },
  equipment: { label: 'Equipment', hint: 'Put commas between the items.' },
  lost: { label: 'Lost to the world' },
}

/** What any form says for a param of this key or type, unless its verb has its own words. */
export const USUAL_WORDING: Record<string, InputWording> = {
  anyway: { label: 'Allow it even if the rules do not', tucked: true },
  span: { placeholder: 'Such as 10 minutes, or 1d6 hours' },
  duration: { placeholder: 'Such as 3 rounds, or 1d6 hours', presets: ['3 rounds', '10 minutes', '1 hour', 'scene'] },
}

/** The forms of the verbs that every game shares. A verb that is not here uses its own summary and labels. */
export const FORM_WORDING: Record<string, FormWording> = {
  cast: { intro: 'Choose the spell and whom it is aimed at. The dice come next.', button: 'Cast' },
  add: {
    intro: 'Someone for the party, or a handful of foes.',
    inputs: {
      count: { placeholder: '1', hint: 'Several are numbered: Ghoul 1, Ghoul 2…' },
      game: { none: 'None: not a caster' },
    },
    fields: FIELDS,
  },
  set: {
    intro: 'Change anything on their sheet.',
    button: 'Save',
    inputs: { who: { among: 'everyone' }, values: { missing: 'Nothing has been changed yet.' } },
    fields: FIELDS,
  },
  level: {
    intro: 'They go up one level.',
    order: ['who', 'anyway'],
    inputs: { spells: { label: 'New spells, if they gain any' }, anyway: SHOW_UNLEARNABLE },
  },
  back: { intro: 'Puts a character who was away back on the board.', inputs: { who: { among: 'away' } } },
  remove: { inputs: { who: { among: 'everyone' } } },
  revive: { inputs: { who: { among: 'gone' } } },
  hurt: { intro: 'Everyone that you tick takes the same damage.', inputs: { amount: AMOUNT } },
  heal: { intro: 'Everyone that you tick is healed by the same amount.', inputs: { amount: AMOUNT } },
  teach: {
    intro: 'They know these spells at once, with no study.',
    order: ['who', 'anyway'],
    inputs: { anyway: SHOW_UNLEARNABLE },
  },
  learn: {
    intro: 'They learn it when the time of study is up.',
    order: ['who', 'for', 'anyway'],
    inputs: {
      for: { placeholder: 'Such as 2 weeks', presets: ['1 day', '1 week'] },
      anyway: SHOW_UNLEARNABLE,
    },
  },
  spell: { intro: 'Give a new name to add a spell, or the name of one in the library to change it.', button: 'Save' },
  fight: {
    intro: 'Counts the rounds, and whose turn it is.',
    inputs: { step: { label: 'What happens', none: 'A fight begins' } },
  },
  wait: {
    intro: 'Time passes, and timers run out on the way.',
    inputs: {
      time: {
        presets: ['1 round', '10 minutes', '1 hour', '1 day'],
        clears: 'until',
        missing: 'Say how long, or until when.',
      },
      until: UNTIL,
    },
  },
  sleep: {
    intro: 'The party sleeps, and wakes when the time is up.',
    order: ['time', 'until'],
    inputs: {
      time: { placeholder: 'A full night', presets: ['4 hours', '8 hours'], clears: 'until' },
      until: UNTIL,
      except: { label: 'Who stays awake, on watch', among: 'friends' },
      who: { hint: 'With no time given, they sleep on while the others play.', tucked: true },
    },
  },
  watches: {
    intro: 'The watchers share the night equally, and everyone else sleeps through.',
    inputs: {
      who: {
        label: 'Who keeps watch',
        hint: 'Tick them in order, first watch first.',
        ordered: true,
        among: 'friends',
      },
      time: {
        label: 'Length of the night',
        placeholder: 'Long enough for all to rest',
        presets: ['8 hours', '12 hours'],
        clears: 'until',
      },
      until: { ...UNTIL, presets: ['dawn'] },
    },
  },
  wake: { intro: 'Wakes those that you tick, or everyone if you tick nobody.' },
  downtime: {
    intro: 'Whole days pass. The party sleeps each night, and studies go on.',
    inputs: {
      time: { label: 'How long', placeholder: 'Such as 3 days, or 1d6 days', presets: ['1 day', '3 days', '1 week'] },
    },
  },
  timer: {
    intro: 'A torch, a patrol, or a condition on someone’s card.',
    order: ['name', 'time', 'every', 'table'],
    inputs: {
      name: { placeholder: 'Such as Torch, or Stunned' },
      on: { label: 'A condition on', hint: 'With no time given, it lasts until you end it.' },
      every: {
        label: 'Comes round every',
        placeholder: 'It does not repeat',
        presets: ['1 round', '20 minutes', '1 day'],
      },
      table: { label: 'Each time, roll on', none: 'No table', onlyWith: 'every' },
      secret: SECRET,
      alarm: { label: 'Stop the clock when it runs out' },
    },
  },
  retime: {
    intro: 'Change how long it has left, or what it is called.',
    button: 'Save',
    inputs: {
      time: {
        placeholder: 'Such as 20 minutes',
        hint: 'Start with + or − to add or take off time.',
        presets: ['+1 round', '+10 minutes', '+1 hour'],
      },
      deadline: { label: 'Time until it next comes round', tucked: true },
    },
  },
  end: {
    intro: 'Ends a timer, a spell or a condition now.',
    inputs: { on: { hint: 'Tick nobody to end it for everyone.', among: 'affected' } },
  },
  roll: {
    intro: 'Any dice, or any table in the library.',
    button: 'Roll',
    inputs: {
      dice: {
        placeholder: 'Such as 2d6+1',
        presets: ['1d6', '2d6', '1d10', '1d20', '1d100'],
        clears: 'table',
        missing: 'Give the dice, or choose a table.',
      },
      table: { none: 'No table', clears: 'dice' },
      mod: { label: 'Modifier' },
      on: { label: 'It happens to', none: 'Nobody: just read it out', onlyWith: 'table' },
      secret: SECRET,
    },
  },
  session: {
    intro: 'Sessions divide the log into evenings.',
    button: 'Save',
    inputs: { step: { label: 'What to do' } },
  },
  dice: {
    intro: 'Roll real dice and enter them, or leave it to Spellwarden.',
    button: 'Save',
    inputs: { mode: { label: 'Dice' } },
  },
  rule: {
    intro: 'These are also in Settings.',
    button: 'Save',
    inputs: { values: { missing: 'Nothing has been changed yet.' } },
  },
  calendar: {
    intro: 'Your world’s own months and weekdays, for the clock and the log.',
    button: 'Save',
    inputs: { values: { missing: 'Nothing has been changed yet.' } },
  },
  export: { intro: 'Saves this session’s log.', inputs: { format: { none: 'Show me every choice' } } },
}
