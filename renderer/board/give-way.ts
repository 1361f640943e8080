import { growToFit } from '../ui/fit'

/** The board's type stays readable down to this, in pixels. */
const LEAST_PIXELS = 13
const STEP = 0.02

/**
 * While a long result takes some of the board's room, the board closes up to stay in sight: first its spacing, then
 * its type. Its arrangement stays, so every card is still where the GM last saw it.
 */
export function giveWay(board: HTMLElement): void {
  const room = board.parentElement?.clientHeight ?? Infinity
  const fits = () => board.offsetHeight <= room
  standFull(board)
  if (fits()) return
  const steps = Math.floor((1 - LEAST_PIXELS / parseFloat(getComputedStyle(board).fontSize)) / STEP)
  board.classList.add('closed-up')
  growToFit(board, '--shrink', { least: 1 - Math.max(0, steps) * STEP, most: 1, step: STEP }, fits)
}

export function standFull(board: HTMLElement): void {
  board.classList.remove('closed-up')
  board.style.removeProperty('--shrink')
}
