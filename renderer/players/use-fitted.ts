import { useLayoutEffect, useRef } from 'react'
import { growToFit } from '../ui/fit'

const SMALLEST = 0.1

/** No one can scroll a TV, so a box's type is the largest, up to `most`, at which all that it holds is in sight. */
export function useFitted<Box extends HTMLElement>(most: number) {
  const ref = useRef<Box>(null)
  useLayoutEffect(() => {
    function fit() {
      const box = ref.current
      if (!box) return
      const fits = () => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth
      growToFit(box, '--scale', { least: SMALLEST, most, step: 0.025 }, fits)
    }
    fit()
    void document.fonts.ready.then(fit)
    window.addEventListener('resize', fit)
    return () => window.removeEventListener('resize', fit)
  })
  return ref
}
