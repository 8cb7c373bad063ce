import type { Drawing } from '../drawing.ts'
import { fontOf } from './font.ts'
import { paintRuns } from './paint.ts'
import { runsOf } from './runs.ts'
import { styleOf, withAncestors, withDescendants } from './tree.ts'

/** No event tells of a style that changes through a media query, `:hover` or a new style sheet. */
const POLL_MS = 200
/** These change how text looks, and may leave its lines where they were. */
const OTHER_STYLES = [
  'text-transform',
  'text-orientation',
  'word-spacing',
  'direction',
  'visibility',
  'opacity',
  'color',
]

/** Finer than a hundredth, a difference is only the rounding of a scrolled position. */
const describe = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => (typeof value === 'number' ? Math.round(100 * value) : value))

/** Changes when the text's look may have. Unlike measuring, it is cheap and disturbs no style. */
function fingerprintOf(text: HTMLElement, container: HTMLElement): string {
  const origin = container.getBoundingClientRect()
  const range = text.ownerDocument.createRange()
  range.selectNodeContents(text)
  return describe([
    [...range.getClientRects()].map(({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height]),
    withDescendants(text)
      .map((element) => styleOf(element))
      .map((style) => [fontOf(style), OTHER_STYLES.map((name) => style.getPropertyValue(name))]),
  ])
}

/**
 * Calls `onChange` with `text` as a drawing, now and when it changes. Returns how to stop. The drawing is solid and the
 * size of the text's parent; or, for a `backdrop` anywhere on the page, the size of that and in the text's own colours.
 */
export function watchLettering(
  text: HTMLElement,
  onChange: (drawing: Drawing) => void,
  backdrop?: HTMLElement,
): () => void {
  const parent = text.parentElement ?? text
  const container = backdrop ?? parent
  const view = text.ownerDocument.defaultView!
  let [shown, measured, fingerprint] = ['', '', '']

  /** If it `mustRest`, text that has moved since the last look is left, so that an animation doesn't remake the field. */
  const measure = (mustRest: boolean): void => {
    const { clientWidth: width, clientHeight: height } = container
    if (width * height === 0) return
    const runs = runsOf(text, container, Boolean(backdrop))
    const previous = measured
    measured = describe([width, height, runs])
    if (measured === shown || (mustRest && measured !== previous)) return
    shown = measured
    onChange({ width, height, paint: (context) => paintRuns(context, runs, parent) })
  }
  const update = (): void => measure(false)
  const poll = (mustRest = true): void => {
    const previous = fingerprint
    fingerprint = fingerprintOf(text, container)
    if (fingerprint !== previous || measured !== shown) measure(mustRest)
  }
  // A new font can have other shapes in the same boxes.
  const repaint = (): void => {
    shown = ''
    update()
  }

  let timer: number | undefined
  const onScreen = new view.IntersectionObserver((entries) => {
    view.clearInterval(timer)
    if (entries.at(-1)!.isIntersecting) timer = view.setInterval(() => poll(), POLL_MS)
  })
  const resizes = new view.ResizeObserver(update)
  const edits = new view.MutationObserver(update)
  onScreen.observe(container)
  resizes.observe(container, { box: 'border-box' })
  resizes.observe(text)
  for (const ancestor of withAncestors(container))
    edits.observe(ancestor, { attributeFilter: ['class', 'dir', 'lang'] })
  edits.observe(container, { attributes: true })
  edits.observe(text, { subtree: true, childList: true, characterData: true, attributes: true })
  const listening = new view.AbortController()
  view.document.fonts.addEventListener('loadingdone', repaint, listening)
  for (const end of ['animationend', 'transitionend']) text.addEventListener(end, update, listening)
  // Text may scroll past a backdrop that is fixed.
  if (backdrop) view.addEventListener('scroll', () => poll(false), { capture: true, signal: listening.signal })
  update()
  return () => {
    for (const observer of [onScreen, resizes, edits]) observer.disconnect()
    view.clearInterval(timer)
    listening.abort()
  }
}
