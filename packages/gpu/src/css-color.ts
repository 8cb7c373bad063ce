import { DEPENDS_ON_PAGE, type Vec3 } from '@raymarch-kit/scene'
import { Color } from 'three'

// A colour that is a function of time can give a new string on every frame.
const MOST_REMEMBERED = 4096

const remembered = new Map<string, Vec3 | undefined>()
let painter: OffscreenCanvasRenderingContext2D | undefined

/** A 2D context passes over `light-dark()` and `currentcolor` without a word. With no container, the page decides. */
function settled(css: string): string {
  if (!DEPENDS_ON_PAGE.test(css)) return css
  const probe = document.documentElement.appendChild(document.createElement('i'))
  probe.style.color = css
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}

function paint(css: string): Vec3 | undefined {
  if (!CSS.supports('color', css) || css.includes('var(')) return undefined
  painter ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
  painter.clearRect(0, 0, 1, 1)
  painter.fillStyle = settled(css)
  painter.fillRect(0, 0, 1, 1)
  const [red, green, blue] = painter.getImageData(0, 0, 1, 1).data
  const { r, g, b } = new Color(red / 255, green / 255, blue / 255).convertSRGBToLinear()
  return [r, g, b]
}

/** The linear RGB of any CSS colour, exactly as the browser paints it, or `undefined` if it is not one. */
export function parseCssColor(css: string): Vec3 | undefined {
  if (!remembered.has(css)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    remembered.set(css, paint(css))
  }
  return remembered.get(css)
}
