// Paints SVG with canvas calls, for a page whose Content-Security-Policy lets no data: image load. Only such a page
// fetches this module.
import { ValueError } from '@raymarch-kit/scene'
import { Canvg } from 'canvg'
import type { Drawing, Size } from './drawing.ts'

const FONT_FACE = /@font-face\s*{[^}]*}/gi
const FILTER_PROPERTY = /(?<![-\w])filter(?=\s*[=:])/g

const refuseRequest = (): Promise<never> => Promise.reject(new Error('SVG markup may make no request'))

export function painterOf(svg: SVGSVGElement, { width, height }: Size, path: string): Drawing['paint'] {
  for (const image of svg.querySelectorAll('image')) {
    if (image.href.baseVal.startsWith('data:')) {
      throw new ValueError(
        path,
        "the SVG embeds an image, which needs img-src data: in the page's Content-Security-Policy",
      )
    }
    image.remove()
  }
  for (const style of svg.querySelectorAll('style')) style.textContent = style.textContent.replace(FONT_FACE, '')
  svg.setAttribute('width', String(width))
  svg.setAttribute('height', String(height))
  // canvg would blur the logo itself with the filter of its drop shadow.
  const markup = new XMLSerializer().serializeToString(svg).replace(FILTER_PROPERTY, 'unused')
  const options = { window: null, fetch: refuseRequest, createImage: refuseRequest }
  return (context) =>
    Canvg.fromString(context, markup, options).start({ enableRedraw: false, ignoreDimensions: true, ignoreClear: true })
}
