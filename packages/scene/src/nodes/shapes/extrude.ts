import { unexpected } from '../../errors.ts'
import { choice, NOT_NEGATIVE, number, other, POSITIVE } from '../../parameter.ts'
import { BakedValue, BOUND_ERROR, fieldOf } from '../baked/BakedValue.ts'
import { FIT, texelsPerUnit } from '../baked/fit.ts'
import { outlineArguments } from '../baked/outline.ts'
import { readPathData } from '../baked/path-data.ts'
import { checkText, sourceNameOf } from '../baked/sources.ts'
import { defineShape } from '../definition.ts'

const LONGEST_TEXT = 10_000

export const extrude = /* @__PURE__ */ defineShape({
  description: 'Text or a logo as a solid with rounded edges. It is centred on its ink, and faces +z.',
  parameters: {
    text: other<string | number>('Text. A line break starts a new line.', { type: ['string', 'number'] }),
    font: other<string>("The text's CSS `font`, with a size."),
    align: choice(['center', 'left', 'right'], "How the text's lines are aligned."),
    lineHeight: other<number>("The distance between the text's lines, in ems.", { type: 'number', minimum: 0 }),
    svg: other<string>('The markup of an SVG image.'),
    url: other<string>('The URL of a logo, on a transparent or plain background.'),
    path: other<string>("An SVG path's data."),
    source: other<object | string | number>('An image, a canvas or a drawing.', {}),
    ...FIT,
    depth: number(0.3, [0.02, 2], 'Its thickness along z.', POSITIVE),
    round: number(0.04, [0, 0.3], 'The radius of its edges, taken from inside its size.', NOT_NEGATIVE),
  },
  ownValues(values, path) {
    const name = sourceNameOf(values, ['text', 'svg', 'url', 'path', 'source'], path)
    const { input } = values[name]
    if (name === 'path') readPathData(input, `${path}.path`)
    if (name === 'svg') checkText(input, `${path}.svg`, 'markup with an <svg> element')
    if (name === 'url') checkText(input, `${path}.url`, 'the URL of an image')
    if (name === 'text' && !Number.isFinite(input) && !(typeof input === 'string' && input.length <= LONGEST_TEXT)) {
      throw unexpected(`${path}.text`, `text of at most ${LONGEST_TEXT} characters`, input)
    }
    const { font, lineHeight } = values
    if (font.given) checkText(font.input, `${path}.font`, 'a CSS font with a size')
    if (lineHeight.given && !(Number.isFinite(lineHeight.input) && (lineHeight.input as number) >= 0)) {
      throw unexpected(`${path}.lineHeight`, 'a number of 0 or more', lineHeight.input)
    }
    return { baked: new BakedValue(path) }
  },
  measure(extent, values) {
    const { size, halfBox, lipschitz } = fieldOf(values)
    const scale = texelsPerUnit(size, [values.width, values.height])
    extent.set(halfBox[0] / scale, halfBox[1] / scale, values.depth.number / 2)
    extent.lipschitz = lipschitz
    extent.boundError = BOUND_ERROR
  },
  toArguments(values) {
    const field = fieldOf(values)
    const scale = texelsPerUnit(field.size, [values.width, values.height])
    const halfDepth = values.depth.number / 2
    return [
      ...outlineArguments(field, field.frame?.origin ?? [0, 0], scale),
      [halfDepth, Math.min(values.round.number, halfDepth), field.colorLayer],
    ]
  },
  isSymmetric: false,
  raisesLipschitz: true,
  isCostly: true,
  hasSourceColor: true,
})
