export interface Size {
  readonly width: number
  readonly height: number
}

export interface Box extends Size {
  readonly left: number
  readonly top: number
}

/** Anything that can be painted on a 2D canvas. Whatever is at least half opaque is a shape. */
export interface Drawing {
  /** In source pixels, the unit of everything that is measured on the field. */
  readonly width: number
  readonly height: number
  /** Paints from (0, 0) at the top left to (width, height). The context is already scaled. */
  readonly paint: (context: OffscreenCanvasRenderingContext2D) => void
  /** Whether it has pixels of its own, so that painting it larger would show nothing more. */
  readonly bitmap?: boolean
  /**
   * Marks a picture of a logo, which may be translucent or have a background. A blank `'file'` is an error, while a
   * `'canvas'` may be painted later.
   */
  readonly picture?: 'file' | 'canvas'
}

/**
 * Called once a frame. Gives nothing while the source loads, and then the same object until the source changes.
 * Throws if it failed to load. Polling, unlike listening, leaves nothing to clean up.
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

export function watchPromise<Result = Drawing>(loading: Promise<Result>): () => Result | undefined {
  let result = (): Result | undefined => undefined
  loading.then(
    (loaded) => (result = () => loaded),
    (error: unknown) =>
      (result = () => {
        throw error
      }),
  )
  return () => result()
}
