interface Range {
  least: number
  most: number
  /** Each new size of type must be prepared before it can be measured, so only a few are ever tried. */
  step: number
}

/** Sets a style's number to the largest in its range at which all still fits, or failing that to the least. */
export function growToFit(box: HTMLElement, property: string, { least, most, step }: Range, fits: () => boolean): void {
  const set = (steps: number) => box.style.setProperty(property, String(least + steps * step))
  let [low, high] = [0, Math.floor((most - least) / step)]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    set(middle)
    if (fits()) low = middle
    else high = middle - 1
  }
  set(low)
}
