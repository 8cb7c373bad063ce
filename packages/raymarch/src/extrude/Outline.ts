import { BORDER, DistanceField, type Drawing, sameSource, type ShapeSource } from '@raymarch-kit/field'
import type { Vec2 } from '@raymarch-kit/scene'
import type { DataTexture } from 'three'
import { markGenerated } from '../GeneratedTextures.ts'
import { soften } from './soften.ts'

/** The field gets up to four times this many texels, however large the source and its margins are. */
const TEXELS = 1e5
const BLANK: Drawing = { width: 1, height: 1, bitmap: true, paint: () => {} }

const outlines = /* @__PURE__ */ new Set<WeakRef<Outline>>()

/** The distance field of one source. Every node with an equal source shares it, as those of two React renders do. */
export class Outline {
  readonly field: DistanceField = new DistanceField('extrude')
  readonly #source: ShapeSource
  #texture?: DataTexture

  constructor(source: ShapeSource) {
    this.#source = source
  }

  static of(source: ShapeSource): Outline {
    for (const reference of outlines) {
      const known = reference.deref()
      if (!known) outlines.delete(reference)
      else if (sameSource(known.#source, source)) return known
    }
    const outline = new Outline(source)
    outlines.add(new WeakRef(outline))
    return outline
  }

  /** Follows the source, and returns the width and height of its ink in texels. It is blank while it loads. */
  update(): Vec2 {
    const { field } = this
    if (!field.drawing) field.update(BLANK, () => 1)
    field.update(this.#source, (_, { width, height }) => Math.sqrt(TEXELS / (width * height)))
    const texture = field.uniforms.rmField.value!
    if (texture !== this.#texture) {
      soften((this.#texture = texture))
      markGenerated(texture, { isLoading: field.drawing === BLANK })
    }
    const { x, y } = field.uniforms.rmFieldSize.value
    return [Math.max(1, 2 * (x - BORDER) + 1), Math.max(1, 2 * (y - BORDER) + 1)]
  }
}
