// The module of `extrude` and `lathe`.
import { sameSource, type ShapeSource } from '@raymarch-kit/field'
import { type CheckedNode, extrude, lathe, profileOf, readPathData, ValueError } from '@raymarch-kit/scene'
import { type Asset, ASSET_PATH, type BakedField, type FieldLoader, SharedAssets } from '../assets/asset.ts'
import extrudeColor from './extrude-color.glsl'
import extrudeBlock from './extrude.glsl'
import latheBlock from './lathe.glsl'
import margin from './margin.glsl'
import outline from './outline.glsl'
import { outlineOf } from './outlines.ts'
import { drawPath } from './paths.ts'

/** In ems: enough that no ink is cut off. */
const TEXT_PADDING = 0.1

/** A path that fills nothing is a mistake, unlike text that is only spaces. */
function pathOutline(text: string, isTurned: boolean): Asset<BakedField> {
  const { drawing, frame } = drawPath(readPathData(text, ASSET_PATH), isTurned)
  const asset = outlineOf(drawing, { isVolatile: false, frame: isTurned ? frame : undefined })
  return {
    isVolatile: false,
    poll() {
      const field = asset.poll()
      if (!field) throw new ValueError(ASSET_PATH, 'its outline encloses no area')
      return field
    },
  }
}

const isFixed = (source: ShapeSource): boolean =>
  ['url', 'svg'].some((name) => Object.hasOwn(Object(source) as object, name))

const sources = /* @__PURE__ */ new SharedAssets(
  (source: ShapeSource) => outlineOf(source, { isVolatile: !isFixed(source) }),
  sameSource,
)
const paths = /* @__PURE__ */ new SharedAssets((text: string) => pathOutline(text, false))
const profiles = /* @__PURE__ */ new SharedAssets((text: string) => pathOutline(text, true))

function extrusionOf({ values }: CheckedNode): Asset<BakedField> {
  const [text, font, align, lineHeight, svg, url, path, source] = 'text font align lineHeight svg url path source'
    .split(' ')
    .map((name) => values[name].input)
  if (values.path.given) return paths.of(path as string)
  if (values.text.given) return sources.of({ text, font, align, lineHeight, padding: TEXT_PADDING } as ShapeSource)
  return sources.of((values.svg.given ? { svg } : values.url.given ? { url } : source) as ShapeSource)
}

export const definitions = { extrude, lathe }
export const blocks = [margin, outline, extrudeBlock, extrudeColor, latheBlock]
export const load: FieldLoader = (node) =>
  node.type === 'lathe' ? profiles.of(profileOf(node.values, node.path).text) : extrusionOf(node)
