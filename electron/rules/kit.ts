// All that a game may import.
export { z } from 'zod'

export { action, formAction, type Args } from '../../shared/commands'
export type {
  Declaration,
  DeclaredNumber,
  DeclaredOutcome,
  DeclaredPool,
  DeclaredStep,
  PlainStep,
  Reset,
} from '../../shared/declaration'
export { allSteps } from '../../shared/declared-steps'
export type { Field, TableSlot } from '../../shared/fields'
export type { Row, Spell, Table } from '../../shared/library'
export { LIMITS } from '../../shared/limits'
export type { Tone } from '../../shared/log'
export { CANCEL } from '../../shared/questions'
export { RESET_WORDS } from '../../shared/resets'
export { commandSchema } from '../../shared/schemas'
export { capitalised, fold, listOf, percent, plural } from '../../shared/text'
export type { Badge } from '../../shared/views'

// Declaring a game
export {
  askedField,
  choiceField,
  listField,
  numberField,
  optionsOf,
  textField,
  toggleField,
  type ValuesOf,
} from './model/fields'
export {
  defineGame,
  type Assessment,
  type Interpreter,
  type Cast,
  type Checked,
  type Game,
  type Harm,
  type Memory,
  type Place,
  type Pool,
  type SpellWith,
  type Threat,
  type Verb,
} from './model/game'
export type { Character, Effect, Target } from './model/state'
export { ANYWAY, EFFECT, keyword, KNOWN_SPELL, modifier, optional, param, TARGETS, WHO } from './engine/params'
export { starterSpells, type SpellOutline } from './magic/starter'

// Reading the campaign
export { absence, blockedBy, cannotAct, downWord } from './model/conditions'
export { metersOf } from './model/pools'
export { roundSeconds, ruleOf } from './model/house-rules'
export {
  allEffects,
  asTarget,
  characterOf,
  everyone,
  isGone,
  isSameTarget,
  knownSpells,
  nameOf,
  numberOf,
} from './model/sheet'
export { Arguments } from './engine/arguments'
export { newId, orRefuse, refuse, type Play, type Procedure, type World } from './engine/play'

// Dice and time
export { chanceThat, distributionOfDice, type Distribution } from './notation/distribution'
export { evaluate, formatDice, hasDice, type Dice, type Formula, type Variables } from './notation/formula'
export { parseFormula, type FormulaWords } from './notation/parse-formula'
export { DAY, formatSeconds, HOUR, longest, MINUTE, parseDuration } from './notation/duration'

// Asking, and writing the log
export {
  asItStands,
  askNumber,
  askNumbers,
  askRoll,
  choose,
  confirm,
  facesOf,
  offer,
  recordRoll,
  retractOffer,
  rollTotal,
  SKIP,
  totalOf,
  type Roll,
} from './engine/asking'
export { say, type Subject, type Words } from './engine/phrase'
export { agreeing, alreadyTold, asOwnEntry, enforce, headline, headlineGroup, note } from './engine/recording'

// Changing things
export { adjust, change, refill, remember } from './party/changes'
export { setValues } from './party/characters'
export { findNumber, keyIn, moveNumber, needNumber } from './party/game-numbers'
export { damage, heal } from './party/harm'
export { rollFormula, secondsGiven } from './party/rolling'
export { advance, beforeTimeMoves, noteClock, spendTime, stoppably } from './time/clock'
export {
  abandon,
  endEffect,
  hasSeenThrough,
  recordEffect,
  release,
  rollEnd,
  seeThrough,
  startEffect,
} from './time/effects'
export { timeSpent } from './time/clock-verbs'
export { passDays } from './time/resting'
export { disturb } from './time/sleep'

// Magic
export { aimedAt, castSpell, conclude, openCast, readCast, readKnownCast } from './magic/casting'
export { rollMishap } from './magic/mishaps'
export { afterSave, FAILED, SAVED } from './magic/saves'
export {
  askWhoIsStruck,
  COMMON_TAGS,
  dealTo,
  rollAmount,
  beginOnUnsaved,
  targetsOf,
  thoseWhoSave,
  takeEffect,
  type Working,
} from './magic/spell-effects'
export { chooseDoubling, doublings, workOut } from './magic/spell-numbers'
export { mishapsInReach, rowOdds, tableIn } from './magic/tables'
