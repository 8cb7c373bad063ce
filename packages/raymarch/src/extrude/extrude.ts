import { FIELD_GLSL, type ShapeSource, type TextSource } from '@raymarch-kit/field'
import {
  contextWithoutCss,
  type Fields,
  type Frame,
  type NodeFields,
  type NodeOf,
  NOT_NEGATIVE,
  number,
  POSITIVE,
  Value,
  ValueError,
} from '@raymarch-kit/scene'
import solid from './extrude.glsl'
import { Outline } from './Outline.ts'

/** In ems: enough that no ink is cut off. */
const TEXT_PADDING = 0.1

const sizes = () => ({
  width: number(1, [0.1, 8], 'Its greatest width.', POSITIVE),
  height: number(1, [0.1, 4], 'Its greatest height. With no width either, it is 1.', POSITIVE),
  depth: number(0.3, [0.02, 2], 'Its thickness along z.', POSITIVE),
  round: number(0.04, [0, 0.3], 'The radius of its edges, taken from inside its size.', NOT_NEGATIVE),
})

type Sizes = Fields<ReturnType<typeof sizes>>

/** Give one of `text`, `svg`, `url` and `source`. */
interface Sources extends Partial<Omit<TextSource, 'padding'>> {
  /** The markup of an SVG image. */
  svg?: string
  /** The URL of a logo, on a transparent or plain background. */
  url?: string
  /** An image, a canvas or a drawing. */
  source?: ShapeSource
}

export type ExtrudeFields = Sources & Sizes & Omit<NodeFields<'glsl'>, 'code' | 'uniforms' | 'bounds'>

function measure(
  outline: Outline,
  given: Sizes,
  frame: Frame,
): { bounds: number[]; texelsPerUnit: number; slab: number[] } {
  const parameters = sizes()
  const read = (name: keyof Sizes): number =>
    new Value(parameters[name], given[name], 'extrude', name, contextWithoutCss(frame)).number
  const [inkWidth, inkHeight] = outline.update()
  const texelsPerUnit = Math.max(
    given.width === undefined ? 0 : inkWidth / read('width'),
    given.width !== undefined && given.height === undefined ? 0 : inkHeight / read('height'),
  )
  const depth = read('depth')
  return {
    bounds: [inkWidth / texelsPerUnit, inkHeight / texelsPerUnit, depth],
    texelsPerUnit,
    slab: [depth / 2, Math.min(read('round'), depth / 2)],
  }
}

/** Text or a logo as a solid with rounded edges. It stands in the xy plane, centred on its ink, and faces +z. */
export function extrude(fields: ExtrudeFields): NodeOf<'glsl'> {
  const { text, font, align, lineHeight, svg, url, source, width, height, depth, round, ...others } = fields
  const sources = [
    text === undefined ? text : { text, font, align, lineHeight, padding: TEXT_PADDING },
    svg === undefined ? svg : { svg },
    url === undefined ? url : { url },
    source,
  ].filter((given) => given !== undefined)
  const outline = Outline.of(sources[0])
  const { rmField, rmFieldSize } = outline.field.uniforms
  let measured: ReturnType<typeof measure>

  return {
    name: 'extrusion',
    ...others,
    type: 'glsl',
    code: `${FIELD_GLSL}\n${solid}`,
    // A scene's values are read before its uniforms. Mistakes are thrown here, where they are reported like any other.
    bounds(frame) {
      if (sources.length !== 1)
        throw new ValueError('extrude', `expected one of text, svg, url or source, got ${sources.length}`)
      measured = measure(outline, { width, height, depth, round }, frame)
      return measured.bounds
    },
    uniforms: {
      rmField: () => rmField.value,
      rmFieldSize: rmFieldSize.value,
      rmFieldPlacement: () => [0, 0, measured.texelsPerUnit, 1 / measured.texelsPerUnit],
      slab: () => measured.slab,
    },
  }
}
