/** Anything that can be painted on a 2D canvas. Its opaque parts are the shapes. */
export interface Drawing {
  /** In source pixels, the unit of everything that is measured on the field. */
  readonly width: number
  readonly height: number
  /** Paints from (0, 0) at the top left to (width, height). The context is already scaled. */
  readonly paint: (context: OffscreenCanvasRenderingContext2D) => void
  /** Whether it has pixels of its own, so that painting it larger would show nothing more. */
  readonly bitmap?: boolean
}

/**
 * Asked once a frame. Gives nothing while the source loads, and then the same object until the source changes.
 * Throws if it failed to load. Asking, unlike listening, leaves nothing behind to be cleaned up.
 */
export type Watch = () => Drawing | undefined

/** A watch that calls `draw` again whenever `describe` gives something new. */
export function watchChanges(describe: () => string, draw: Watch): Watch {
  let description: string | undefined
  let drawing: Drawing | undefined
  return () => {
    const now = describe()
    if (now !== description) drawing = draw()
    description = now
    return drawing
  }
}
