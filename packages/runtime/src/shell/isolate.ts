import { containingBlockOf, windowOf } from '@raymarch-kit/page'

const isolated = new WeakMap<HTMLElement, { users: number; before: string }>()

/** Makes `element` a stacking context, so that a negative z-index inside it lies above its own background. */
function isolate(element: HTMLElement): () => void {
  const entry = isolated.get(element) ?? { users: 0, before: element.style.isolation }
  isolated.set(element, entry)
  entry.users++
  element.style.isolation = 'isolate'
  return () => {
    if (--entry.users > 0) return
    element.style.isolation = entry.before
    isolated.delete(element)
  }
}

/** Keeps a background above the background colour of the ancestor that it covers. Returns what undoes that. */
export function isolateCovered(background: HTMLElement): () => void {
  let release: (() => void) | undefined
  const place = (): void => {
    const covered = containingBlockOf(background)
    release?.()
    release = covered && isolate(covered)
  }
  // A hidden element covers nothing until it is shown, which gives it a size.
  const resizes = new (windowOf(background).ResizeObserver)(place)
  resizes.observe(background)
  place()
  return () => {
    resizes.disconnect()
    release?.()
  }
}
