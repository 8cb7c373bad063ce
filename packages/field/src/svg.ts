// SVG markup → an image. As an image, it can run no script.
import { unexpected } from '@raymarch-kit/scene'
import type { Watch } from './drawing.ts'
import { watchUrl } from './image.ts'

/** An image's size is rounded to whole pixels, which would squash a small one. So it is loaded at about this size. */
const LOADED_SIDE = 2000
const XML_NAME = /^[a-z_][\w.-]*$/i
/** A variable with no fallback, which has no value away from its page. */
const PAGE_COLOR = /var\([^,)]*\)/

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

/** Any colour will do, since only the shapes count. */
function replacePageColors(svg: SVGSVGElement): void {
  for (const element of [svg, ...svg.querySelectorAll<SVGElement>('[fill], [stroke], [style]')]) {
    for (const paint of ['fill', 'stroke'] as const) {
      if (PAGE_COLOR.test(element.style?.[paint] || (element.getAttribute(paint) ?? ''))) element.style[paint] = 'black'
    }
  }
}

/** Its own size if that is in pixels, or else that of its `viewBox`. */
function sizeOf(svg: SVGSVGElement): [width: number, height: number] | undefined {
  const [width, height] = ['width', 'height'].map((side) => Number(svg.getAttribute(side)?.replace(/px$/, '')))
  const box = svg.viewBox.baseVal
  if (width > 0 && height > 0) return [width, height]
  return box?.width && box.height ? [box.width, box.height] : undefined
}

/** Takes a file's text, or markup copied from a page. */
export function watchSvg(markup: string, path: string): Watch {
  const svg = typeof markup === 'string' && (parseFile(markup) ?? parseFragment(markup))
  if (!svg) throw unexpected(`${path}.svg`, 'markup with an <svg> element', markup)
  replacePageColors(svg)
  const size = sizeOf(svg)
  if (size) {
    const scale = Math.ceil(LOADED_SIDE / Math.max(...size))
    if (!svg.viewBox.baseVal?.width) svg.setAttribute('viewBox', `0 0 ${size.join(' ')}`)
    svg.setAttribute('width', String(scale * size[0]))
    svg.setAttribute('height', String(scale * size[1]))
  }
  return watchUrl(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`, path, size)
}
