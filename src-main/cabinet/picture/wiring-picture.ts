import type { Wiring } from '../../protocol/wiring'

/** A standalone SVG of how to build a wiring. So far it is only the empty sheet. */
export function wiringPicture(wiring: Wiring): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" data-version="${wiring.version}"/>`
}
