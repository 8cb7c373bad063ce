export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'

/** Adds one listener for several types of event, and returns what removes it. */
export function listen(
  target: EventTarget | null,
  types: readonly string[],
  listener: (event: Event) => void,
  options?: AddEventListenerOptions,
): () => void {
  for (const type of types) target?.addEventListener(type, listener, options)
  return () => types.forEach((type) => target?.removeEventListener(type, listener, options))
}
