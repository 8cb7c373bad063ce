import { listen } from '@raymarch-kit/page'

/** Calls `work` once the page has loaded and has nothing else to do. Returns what cancels that. */
export function whenIdle(view: Window, work: () => void): () => void {
  let isWanted = true
  // Safari has no idle callbacks.
  const wait = (): void => void (view.requestIdleCallback ?? view.setTimeout).call(view, () => isWanted && work())
  const stopListening = listen(view, ['load'], wait)
  if (view.document.readyState === 'complete') wait()
  return () => {
    isWanted = false
    stopListening()
  }
}
