// SVG markup → a drawing. The markup never joins the page, so it can run no script and make no request.
import { unexpected } from '@raymarch-kit/scene'
import type { Drawing, Size } from './drawing.ts'

/** An image's size is rounded to whole pixels, which would squash a small one. So it is loaded at about this size. */
const LOADED_SIDE = 2000
const XML_NAME = /^[a-z_][\w.-]*$/i
/** That of an `<svg>` with no size on a page. */
const DEFAULT_SIZE: Size = { width: 300, height: 150 }
const ABSOLUTE_LENGTH = /\d(px|pt|pc|in|cm|mm)?$/
/** A CSS variable with no fallback. */
const PAGE_COLOR = /var\([^,)]*\)/
const PAGE_COLOR_DECLARATION = /(fill|stroke)\s*:[^;]*var\([^,)]*\)[^;]*/g

/** Only XML knows the entities and prefixes that drawing programs write. */
function parseFile(markup: string): SVGSVGElement | undefined {
  const file = new DOMParser().parseFromString(markup.trim(), 'image/svg+xml')
  const root: Element = file.documentElement
  return root instanceof SVGSVGElement && !file.querySelector('parsererror') ? root : undefined
}

/** A page allows names and comments that an image doesn't. None of them draws anything. */
function parseFragment(markup: string): SVGSVGElement | null {
  const svg = new DOMParser().parseFromString(markup.replace(/<!--[^]*?-->/g, ''), 'text/html').querySelector('svg')
  for (const element of svg ? [svg, ...svg.querySelectorAll('*')] : []) {
    if (!XML_NAME.test(element.localName)) element.remove()
    for (const { name, localName } of Array.from(element.attributes)) {
      if (!XML_NAME.test(localName)) element.removeAttribute(name)
    }
  }
  return svg
}

/**
 * A variable has no value away from its page, so it is drawn black. This edits text, since a Content-Security-Policy
 * may keep a `style` attribute from being parsed.
 */
function replacePageColors(svg: SVGSVGElement): void {
  for (const element of [svg, ...svg.querySelectorAll('[fill], [stroke], [style]')]) {
    for (const attribute of element.attributes) {
      const { name, value } = attribute
      if (!PAGE_COLOR.test(value)) continue
      if (name === 'fill' || name === 'stroke') attribute.value = 'black'
      if (name === 'style') attribute.value = value.replace(PAGE_COLOR_DECLARATION, '$1:black')
    }
  }
}

/** Its own size if that is in pixels, or else that of its `viewBox`, or else its own size in another unit. */
function sizeOf(svg: SVGSVGElement): Size {
  const [width, height] = ['width', 'height'].map((side) => Number(svg.getAttribute(side)?.replace(/px$/, '')))
  if (width > 0 && height > 0) return { width, height }
  const box = svg.viewBox.baseVal
  if (box?.width && box.height) return { width: box.width, height: box.height }
  const inPixels = (side: 'width' | 'height'): number =>
    (ABSOLUTE_LENGTH.test(svg.getAttribute(side) ?? '') && svg[side].baseVal.value) || DEFAULT_SIZE[side]
  return { width: inPixels('width'), height: inPixels('height') }
}

async function loadAsImage(svg: SVGSVGElement, { width, height }: Size): Promise<Drawing['paint']> {
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
  const image = new Image()
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }))
  return (context) => context.drawImage(image, 0, 0, width, height)
}

/** Takes a file's text, or markup copied from a page. Wrong markup throws at once. */
export function loadSvg(markup: string, path: string): Promise<Drawing> {
  const svg = typeof markup === 'string' && (parseFile(markup) ?? parseFragment(markup))
  if (!svg) throw unexpected(`${path}.svg`, 'markup with an <svg> element', markup)
  // Illustrator keeps its own data in one, and an image that has one can taint a canvas.
  for (const foreign of svg.querySelectorAll('foreignObject')) foreign.remove()
  replacePageColors(svg)
  const size = sizeOf(svg)
  const scale = Math.ceil(LOADED_SIDE / Math.max(size.width, size.height))
  if (!svg.viewBox.baseVal?.width) svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`)
  svg.setAttribute('width', String(scale * size.width))
  svg.setAttribute('height', String(scale * size.height))
  return loadAsImage(svg, size)
    .catch(async () => (await import('./svg-painter.ts')).painterOf(svg, size, path))
    .then((paint) => ({ ...size, picture: 'file', paint }))
}
