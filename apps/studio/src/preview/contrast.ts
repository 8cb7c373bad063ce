import { Color, SRGBColorSpace } from 'three'

const SAMPLES = 24
/** The share of the ground that may be worse than the figure, so that one spark doesn't decide it. */
const WORST_SHARE = 0.1

/** What WCAG asks of large text. */
export const LEGIBLE = 3

const luminanceOf = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** The WCAG contrast ratio between `text` and what is behind it: `picture`, which covers `page`. */
export async function contrastOn(picture: Blob, page: HTMLElement, text: HTMLElement): Promise<number> {
  const [outer, inner] = [page, text].map((element) => element.getBoundingClientRect())
  const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d')!
  context.fillStyle = getComputedStyle(page).backgroundColor
  context.fillRect(0, 0, SAMPLES, SAMPLES)
  context.scale(SAMPLES / inner.width, SAMPLES / inner.height)
  const image = await createImageBitmap(picture)
  context.drawImage(image, outer.x - inner.x, outer.y - inner.y, outer.width, outer.height)
  image.close()

  const ink = luminanceOf(new Color(getComputedStyle(text).color))
  const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES)
  const ratios = Array.from({ length: SAMPLES ** 2 }, (_, pixel) => {
    const [red, green, blue] = Array.from(data.subarray(4 * pixel, 4 * pixel + 3), (byte) => byte / 255)
    const ground = luminanceOf(new Color().setRGB(red, green, blue, SRGBColorSpace))
    return (Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05)
  })
  return ratios.sort((a, b) => a - b)[Math.floor(WORST_SHARE * ratios.length)]
}
