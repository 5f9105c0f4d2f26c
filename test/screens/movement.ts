/** Runs in the page from its start, and notes in `globalThis.moved` every animation that moves something. */
export function noteMovement() {
  const MOVING =
    /^(transform|translate|rotate|scale|offsetDistance|top|left|right|bottom|width|height|backgroundPosition|strokeDashoffset)/
  const BLINK_MS = 20
  const moved = (globalThis.moved = new Set())

  function note(animation) {
    const { effect } = animation
    const moves = effect
      .getKeyframes()
      .some((frame) => Object.keys(frame).some((key) => MOVING.test(key)))
    if (!moves || effect.getComputedTiming().duration < BLINK_MS) return
    const name = animation.animationName ?? animation.transitionProperty ?? 'a script'
    moved.add(`${name} on ${[effect.target.localName, ...effect.target.classList].join('.')}`)
  }

  const noteAll = () => document.getAnimations().forEach(note)
  for (const type of ['animationstart', 'transitionrun']) addEventListener(type, noteAll, true)
  // After a slow frame, a short animation is over before its start is told.
  new MutationObserver(noteAll).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
  })

  const { animate } = Element.prototype
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args)
    note(animation)
    return animation
  }
}

export const movements = (page) => page.evaluate(() => [...globalThis.moved])
