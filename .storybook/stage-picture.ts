// Reads what a lesson's stage shows, straight from its canvases: a screenshot would take ten times as long.
import { frames, until } from '../tests/support/page.tsx'

export interface StagePicture {
  pixels: Uint8ClampedArray
  /** The markup of the diagrams that lie over the canvases. */
  diagrams: string
}

const SIZE = { width: 96, height: 60 }
/** Dithering and a change of tracer move a channel by less than this, of 255. */
const NOISE = 3
/** A picture that has nothing further than this from its first pixel is blank. */
const LEAST_CONTRAST = 12

const canvases = (): HTMLCanvasElement[] => [...document.querySelectorAll<HTMLCanvasElement>('.lesson-stage canvas')]

/** Software draws every pixel, so the stage is made small. */
export const SMALL_STAGE = `.lesson-picture { width: ${SIZE.width}px !important }`

function read(): StagePicture {
  const { width, height } = SIZE
  const all = canvases()
  const painter = new OffscreenCanvas(width, height * all.length).getContext('2d', { willReadFrequently: true })!
  for (const [index, canvas] of all.entries()) painter.drawImage(canvas, 0, index * height, width, height)
  const diagrams = [...document.querySelectorAll('.lesson-stage svg')].map((svg) => svg.outerHTML).join()
  return { pixels: painter.getImageData(0, 0, width, height * all.length).data, diagrams }
}

export function differ(a: StagePicture, b: StagePicture): boolean {
  return a.diagrams !== b.diagrams || a.pixels.some((channel, index) => Math.abs(channel - b.pixels[index]) > NOISE)
}

export function isBlank({ pixels }: StagePicture): boolean {
  return pixels.every((channel, index) => Math.abs(channel - pixels[index % 4]) <= LEAST_CONTRAST)
}

/** The picture, once it is the same on two frames running. */
export async function settledPicture(): Promise<StagePicture> {
  await frames(2)
  let latest = read()
  return until(async () => {
    const before = latest
    await frames(1)
    latest = read()
    if (differ(before, latest)) throw new Error('The picture keeps changing under reduced motion')
    return latest
  })
}

/** Keeps every WebGL canvas readable, R3F's too, which the browser would clear after each frame. */
export function keepDrawingBuffers(): () => void {
  const { prototype } = HTMLCanvasElement
  const getContext = Reflect.get(prototype, 'getContext')
  prototype.getContext = function (this: HTMLCanvasElement, kind: string, options?: object) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true })
  } as typeof getContext
  return () => void (prototype.getContext = getContext)
}
