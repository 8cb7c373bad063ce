import type { ShapeSource } from '@raymarch-kit/field'
import type { NodeFields, NodeOf } from '@raymarch-kit/scene'
import { assetsModule, outlineNodes } from '../assets/lazy-assets.ts'
import * as assets from '../assets/SceneAssets.ts'
import * as outlines from '../baked/outline-nodes.ts'

/** Give one of `text`, `svg`, `url`, `path` and `source`. */
export type ExtrudeFields = NodeFields<'extrude'> & { source?: ShapeSource }

/**
 * Text or a logo as a solid with rounded edges. It stands in the xy plane, centred on its ink, and faces +z. The node is
 * plain data; this only brings its code along, so that it draws on its first frame.
 */
export function extrude(fields: ExtrudeFields): NodeOf<'extrude'> {
  assetsModule.provide(assets)
  outlineNodes.provide(outlines)
  return { type: 'extrude', ...fields }
}
