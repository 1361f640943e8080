const HALVINGS = 6

/** Sets a style's number to the largest in its range at which all still fits, or failing that to the least. */
export function growToFit(
  box: HTMLElement,
  property: string,
  [least, most]: [number, number],
  fits: () => boolean,
): void {
  const fitsAt = (value: number) => {
    box.style.setProperty(property, String(value))
    return fits()
  }
  if (fitsAt(most)) return
  let [low, high] = [least, most]
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2
    if (fitsAt(middle)) low = middle
    else high = middle
  }
  box.style.setProperty(property, String(low))
}
