/** Tells the user later, so that a handler which throws or unmounts the scene does so outside a frame. */
export function reportLater(error: Error, onError: (error: Error) => void = console.error): void {
  queueMicrotask(() => onError(error))
}
