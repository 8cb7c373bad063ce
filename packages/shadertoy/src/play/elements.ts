// The page's own images, videos and canvases as textures.
import { Texture, VideoTexture } from 'three'

/** Gives something new whenever there is a new picture to upload, and nothing while there is none. */
export type VersionOf = (isNewFrame: boolean) => unknown

export type PageMedium = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas

export function follow(element: PageMedium): [Texture, VersionOf] {
  if ('videoWidth' in element) {
    const hasFrame = (): boolean => element.readyState >= element.HAVE_CURRENT_DATA
    return [new VideoTexture(element), () => (hasFrame() ? element.currentTime : undefined)]
  }
  if ('decode' in element) {
    // three makes room for an image by the size that the page shows it at, but lets WebGL measure a video.
    return [new VideoTexture(element as never), () => (element.complete ? element.currentSrc : undefined)]
  }
  // Nothing tells when a canvas has been drawn on.
  let frames = 0
  return [new Texture(element), (isNewFrame) => (frames += Number(isNewFrame))]
}

/** For an image that isn't ready yet: settles when it is, and rejects if it is broken. */
export function arrivalOf(element: PageMedium): Promise<void> | undefined {
  if (!('decode' in element) || (element.complete && element.naturalWidth > 0)) return undefined
  return element.decode().catch((error: unknown) => {
    // A new `src` rejects the decoding too, and is no failure.
    if (element.complete && element.naturalWidth === 0) throw error
  })
}

/** WebGL refuses what a 2D canvas won't give back, and three would only say so in the console, on every upload. */
export function isTainted(element: PageMedium): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!
  context.drawImage(element, 0, 0)
  try {
    context.getImageData(0, 0, 1, 1)
    return false
  } catch {
    return true
  }
}
