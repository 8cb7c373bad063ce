import { Color, SRGBColorSpace } from 'three'

export type Theme = 'light' | 'dark'

/** The colours of a page in each theme. */
export const PAGES = { light: { paper: '#fff', ink: '#14121c' }, dark: { paper: '#14121c', ink: '#fff' } }
/** What WCAG asks of large text. */
export const LEGIBLE = 3

const SAMPLES = 24
/** The share of the ground that may be worse than the figure, so that one spark doesn't decide it. */
const WORST_SHARE = 0.1

const luminanceOf = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** The luminance at points all over `text` of `picture`, which covers `page` and may let it show through. */
export async function groundOf(text: HTMLElement, page: HTMLElement, picture: Blob): Promise<number[]> {
  const [outer, inner] = [page, text].map((element) => element.getBoundingClientRect())
  const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d')!
  context.fillStyle = getComputedStyle(page).backgroundColor
  context.fillRect(0, 0, SAMPLES, SAMPLES)
  context.scale(SAMPLES / inner.width, SAMPLES / inner.height)
  const image = await createImageBitmap(picture)
  context.drawImage(image, outer.x - inner.x, outer.y - inner.y, outer.width, outer.height)
  image.close()
  const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES)
  return Array.from({ length: SAMPLES ** 2 }, (_, pixel) => {
    const [red, green, blue] = Array.from(data.subarray(4 * pixel, 4 * pixel + 3), (byte) => byte / 255)
    return luminanceOf(new Color().setRGB(red, green, blue, SRGBColorSpace))
  })
}

export interface Lettering {
  /** The theme whose ink it is written in. */
  readonly theme: Theme
  /** The WCAG ratio. */
  readonly contrast: number
}

function letteringIn(theme: Theme, ground: readonly number[]): Lettering {
  const ink = luminanceOf(new Color(PAGES[theme].ink))
  const ratios = ground.map((behind) => (Math.max(ink, behind) + 0.05) / (Math.min(ink, behind) + 0.05))
  return { theme, contrast: ratios.sort((a, b) => a - b)[Math.floor(WORST_SHARE * ratios.length)] }
}

/** The page's own ink, unless only the other can be read, as on a scene that is dark in both themes. */
export function chooseLettering(theme: Theme, ground: readonly number[]): Lettering {
  const [own, other] = [letteringIn(theme, ground), letteringIn(theme === 'light' ? 'dark' : 'light', ground)]
  return own.contrast < LEGIBLE && other.contrast >= LEGIBLE ? other : own
}
