// What a node knows of the texture that its field is baked into. A material loads that, and the node is empty until then.
import { Value } from '../../Value.ts'
import { FIRST_FRAME } from '../../frame.ts'
import { contextOf } from '../../motion/context.ts'
import { number } from '../../parameter.ts'
import { markPure } from '../../pure.ts'

/** The shape in a baked field. Lengths are in texels, from the field's middle. An outline has two of each, a volume three. */
export interface FieldShape {
  /** Half the size of the part whose texels are evenly spaced. */
  readonly halfGrid: readonly number[]
  /** The full size of what was baked, by which it is fitted. */
  readonly size: readonly number[]
  /** Half the size of a box that holds the field's surface. */
  readonly halfBox: readonly number[]
  /** The greatest slope of the field, as it is filtered. */
  readonly lipschitz: number
  /** For a source with units of its own: where its origin lies, and the texels in one of them. */
  readonly frame?: { readonly origin: readonly number[]; readonly texelsPerUnit: number }
}

/** A baked field, and its place in the texture that it shares with others. */
export interface StoredField extends FieldShape {
  /** The texture coordinates of its middle. An outline's third is its layer. */
  readonly centre: readonly number[]
  /** The size of a texel in those coordinates. */
  readonly texel: readonly number[]
  /** Differs between bakes, so that a node's numbers change whenever its texels do. */
  readonly revision: number
  /** The layer of the scene's images that holds its own colours. */
  readonly colorLayer: number
}

/** Past its last texel, a field measures from its grid, which is a little larger than its box. */
export const BOUND_ERROR = 1.02

const NOTHING = [0, 0, 0]

/** Stands in for a field that is not there. Its `frame` puts every point far outside it. */
const EMPTY: StoredField = {
  halfGrid: NOTHING,
  size: [1, 1, 1],
  halfBox: [0.5, 0.5, 0.5],
  lipschitz: 1,
  frame: { origin: [1e6, 0, 0], texelsPerUnit: 1 },
  centre: NOTHING,
  texel: NOTHING,
  revision: 0,
  colorLayer: 0,
}

/** A value that moves, so that no number which follows from its field is compiled in. */
export class BakedValue extends Value {
  field: StoredField = EMPTY

  constructor(path: string) {
    const input = markPure({ get: () => 0 })
    super(number(0, [0, 0], ''), input, path, 'baked', contextOf(FIRST_FRAME))
  }

  show(field: StoredField = EMPTY): void {
    this.field = field
    this.hasChanged = true
  }
}

/** That of a node whose `ownValues` gave it a `baked` value. */
export const fieldOf = (values: object): StoredField => (values as { baked: BakedValue }).baked.field
