/**
 * Runs in the page, so it stands alone. Lists the words and controls that are off the screen, cut
 * off, outside their box or on top of the panel, and whatever scrolls. Art may be cropped at will.
 * On a small screen, which is worked by touch, it also lists controls that are too small for a finger, or overlap.
 * Allowed: an ellipsis on one of `names`, and scrolling in an area marked `data-scrolls`.
 */
export function layoutFaults(names) {
  const SLACK_PX = 1.5
  const FINGER_PX = 44
  const CONTROLS = ':is(button, input, select, textarea):enabled'
  const faults = new Set()
  const style = (element) => getComputedStyle(element)
  const boxOf = (element) => element.getBoundingClientRect()
  // A modal dialog is drawn above all else, and is not cut by what it sits in.
  const parentOf = (element) => (element.matches(':modal') ? null : element.parentElement)
  const lineage = (element) =>
    element && element !== document.body ? [element, ...lineage(parentOf(element))] : []

  function describe(element) {
    const tag = [element.localName, ...element.classList].join('.')
    const words = element.getAttribute('aria-label') ?? element.textContent
    return `${tag} "${words.trim().slice(0, 30)}"`
  }

  function isShown(element) {
    if (!element.checkVisibility({ visibilityProperty: true })) return false
    return lineage(element).every((each) => {
      const { opacity, overflowX, clipPath } = style(each)
      const forScreenReaders =
        (overflowX !== 'visible' || clipPath !== 'none') && boxOf(each).width <= 1
      return opacity !== '0' && !forScreenReaders
    })
  }

  /** A line's box has room for accents that few letters use, so it is trimmed to the letters. */
  function linesOf(text) {
    const range = new Range()
    range.selectNodeContents(text)
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height * 0.22, width, height * 0.56),
    )
  }

  const sticksOutAcross = (box, of) => Math.max(of.left - box.left, box.right - of.right) > SLACK_PX
  const sticksOutDown = (box, of) => Math.max(of.top - box.top, box.bottom - of.bottom) > SLACK_PX
  const sticksOut = (box, of) => sticksOutAcross(box, of) || sticksOutDown(box, of)
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX

  function isDrawnAsBox(element) {
    const { backgroundColor, backgroundImage, borderBottomWidth } = style(element)
    const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none'
    return !isClear || borderBottomWidth !== '0px'
  }

  const panel = document.querySelector('main ~ aside')

  function faultOf(box, holders) {
    let inFlow = true
    for (const holder of holders) {
      if (holder.matches('[data-scrolls]')) return null
      const { overflowX, overflowY, textOverflow, position, display } = style(holder)
      if (display === 'contents') continue
      const room = boxOf(holder)
      if (textOverflow === 'ellipsis' && names.some((name) => holder.textContent.includes(name))) {
        const right = Math.min(box.right, room.right)
        box = new DOMRect(Math.min(box.x, right), box.y, Math.max(0, right - box.x), box.height)
      }
      if (
        (overflowX !== 'visible' && sticksOutAcross(box, room)) ||
        (overflowY !== 'visible' && sticksOutDown(box, room))
      )
        return `is cut off by ${describe(holder)}`
      if (inFlow && isDrawnAsBox(holder) && sticksOut(box, room))
        return `overflows ${describe(holder)}`
      // A badge pinned to a card's corner is meant to stick out.
      if (position === 'absolute' || position === 'fixed') inFlow = false
    }
    if (sticksOut(box, new DOMRect(0, 0, innerWidth, innerHeight))) return 'is off the screen'
    const isOnStage = holders[0]?.closest('main') && !holders[0].closest('dialog')
    return isOnStage && panel && overlap(box, boxOf(panel)) ? 'overlaps the panel' : null
  }

  function check(element, box, holders) {
    const fault = box.width > 0 && faultOf(box, holders)
    if (fault) faults.add(`${describe(element)} ${fault}`)
  }

  for (const element of document.body.querySelectorAll(':not(svg *)')) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())
    const isSolid = element.matches('button, input, section, [role=img], .sticker')
    const mayScroll = /auto|scroll/.test(style(element).overflow)
    if (!(texts.length > 0 || isSolid || mayScroll) || !isShown(element)) continue
    for (const line of texts.flatMap(linesOf)) check(element, line, lineage(element))
    if (isSolid) check(element, boxOf(element), lineage(parentOf(element)))
    if (mayScroll && !element.matches('[data-scrolls]') && scrolls(element))
      faults.add(`${describe(element)} scrolls`)
  }

  if (Math.min(innerWidth, innerHeight) <= 480) {
    const controls = [...(document.querySelector(':modal') ?? document).querySelectorAll(CONTROLS)]
      .filter(
        (control) => control.checkVisibility() && !control.closest('[inert], [aria-hidden=true]'),
      )
      .map((control) => control.closest('label') ?? control)
    for (const control of controls) {
      const box = boxOf(control)
      if (Math.min(box.width, box.height) < FINGER_PX - 0.5)
        faults.add(`${describe(control)} is too small for a finger`)
      // A button pinned to a card's corner is meant to lie on it, and one that has scrolled away is hidden.
      const isBeside = (other) =>
        other !== control &&
        [control, other].every((each) => style(each).position !== 'absolute') &&
        other.closest('[data-scrolls]') === control.closest('[data-scrolls]')
      if (controls.some((other) => isBeside(other) && overlap(box, boxOf(other))))
        faults.add(`${describe(control)} overlaps another control`)
    }
  }

  function scrolls({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
    return Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > SLACK_PX
  }

  if (scrolls(document.documentElement)) faults.add('the page scrolls')
  return [...faults]
}
