import { useLayoutEffect, useRef } from 'react'
import { isUsingPointer } from '../app/clicks'
import { growToFit } from '../ui/fit'
import { giveWay, standFull } from './give-way'

/** Where those with compact cards stand: the party's under its casters and the foes beside, or all in one of those places. */
const PLACINGS = ['sides', 'beside', 'below']

/** From the richest to the barest, each with the sizes of type, in pixels and in rems, that suit it. */
const LOOKS = [
  { detail: 'full', split: 'no', leastPixels: 21, mostRems: 1.3 },
  { detail: 'full', split: 'yes', leastPixels: 15.5, mostRems: 1.2 },
  { detail: 'brief', split: 'yes', leastPixels: 15.5, mostRems: 1.1 },
  { detail: 'brief', split: 'yes', leastPixels: 13.5, mostRems: 0.95 },
]
/** A crowd of foes shrinks to this before it costs the casters their detail. */
const LEAST_FOE_PIXELS = 13.5
/** The space between rows, in ems. */
const AIR = { least: 0, most: 1, step: 0.0625 }

/** The board's height while the dock is at rest, so that a long result does not rearrange it. */
function roomFor(board: HTMLElement): number {
  const dock = parseFloat(getComputedStyle(board).getPropertyValue('--dock-at-rest'))
  return window.innerHeight - (board.parentElement?.offsetTop ?? 0) - dock
}

/** Takes the richest look that fits, and grows it into the room left. Says whether any did. */
function arrange(board: HTMLElement, hasCompanions: boolean, hasFoes: boolean): boolean {
  const room = roomFor(board)
  const fits = () => board.offsetHeight <= room
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
  board.style.setProperty('--air', '0')
  board.style.setProperty('--foe-type', String(LEAST_FOE_PIXELS))
  for (const { detail, split, leastPixels, mostRems } of LOOKS)
    for (const placing of hasCompanions || hasFoes ? PLACINGS : ['below']) {
      Object.assign(board.dataset, { detail, split, placing })
      board.style.setProperty('--type', String(leastPixels))
      if (!fits()) continue
      const most = Math.max(leastPixels, mostRems * rem)
      growToFit(board, '--type', { least: leastPixels, most, step: 0.5 }, fits)
      if (hasFoes) growToFit(board, '--foe-type', { least: LEAST_FOE_PIXELS, most, step: 0.5 }, fits)
      growToFit(board, '--air', AIR, fits)
      return true
    }
  // It will scroll whatever is done, so it may as well be easy to read.
  for (const property of ['--type', '--foe-type']) board.style.setProperty(property, String(rem))
  return false
}

/** Each look that is tried costs a layout, and together they are a fifth of a launch. So the last choice is kept. */
function arrangeAsBefore(board: HTMLElement, situation: string, afresh: () => boolean): boolean {
  const last = JSON.parse(localStorage.getItem('board') ?? '{}')
  if (last.situation === situation) {
    Object.assign(board.dataset, last.look)
    board.style.cssText = last.style
    const fits = board.offsetHeight <= roomFor(board)
    if (fits === last.fitted) return fits
  }
  const fitted = afresh()
  localStorage.setItem('board', JSON.stringify({ situation, look: board.dataset, style: board.style.cssText, fitted }))
  return fitted
}

/** Fits the board when `roster` or the window changes. It follows its own growth and the dock's too, but never under the pointer. */
export function useFittedBoard(roster: string, hasCompanions: boolean, hasFoes: boolean) {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const board = ref.current
    if (!board?.parentElement) return
    const situation = () => `${innerWidth} ${innerHeight} ${roster}`
    let fitted = false
    const fit = () => {
      standFull(board)
      fitted = arrangeAsBefore(board, situation(), () => arrange(board, hasCompanions, hasFoes))
      if (fitted) giveWay(board)
    }
    const followGrowth = () => {
      // A pointer that was only left there, while the GM types, is aiming at nothing.
      const isAimedAt = isUsingPointer.get() && board.matches(':hover')
      if (!fitted || isAimedAt) return
      standFull(board)
      if (board.offsetHeight > roomFor(board)) fit()
      else giveWay(board)
    }
    fit()
    const growth = new ResizeObserver(() => requestAnimationFrame(followGrowth))
    growth.observe(board)
    growth.observe(board.parentElement)
    window.addEventListener('resize', fit)
    board.addEventListener('pointerleave', followGrowth)
    return () => {
      growth.disconnect()
      window.removeEventListener('resize', fit)
      board.removeEventListener('pointerleave', followGrowth)
    }
  }, [roster, hasCompanions, hasFoes])
  return ref
}
