import type { CSSProperties } from 'react'

/** Props that give an element its game's accent colour. */
export const accent = (hue: number | null | undefined) =>
  typeof hue === 'number' ? { 'data-hue': true, style: { '--hue': hue } as CSSProperties } : {}

/** A style that hands the stylesheet a share from 0 to 1. */
export const filled = (share: number) => ({ '--filled': Math.max(0, Math.min(1, share || 0)) }) as CSSProperties
