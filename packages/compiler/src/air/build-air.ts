// What a program knows of its clouds and light shafts.
import { type CheckedNode, type CheckedScene, Extent } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import { isCrowd } from '../plan/plan.ts'
import { hasLiveExtent } from '../plan/traits.ts'
import { buildField, type FieldContext } from '../program/field.ts'
import { extentOf } from '../program/groups.ts'
import type { FieldNode, Input } from '../program/Program.ts'

/** Sunlit dust fills a ball around the shapes, this many times as wide as they are, and thins out to its edge. */
const DUST_REACH = 2.2
/** In units: its radius where the shapes have no end, and the widest that it gets. */
const WIDEST_DUST = 14

export interface Cloud {
  readonly field: FieldNode
  /** The centre and half size of its box. */
  readonly box: readonly Input[]
  /** In the world: its softness, its density, and how far its puffs stand out. */
  readonly medium: Input
  /** The share of its children's field that is safe to step. */
  readonly stepFactor: Input
}

export interface Air {
  readonly clouds: readonly Cloud[]
  readonly shafts?: {
    readonly strength: Input
    /** The centre and radius of the ball of sunlit dust. */
    readonly dust: Input
    /** 1 if that ball goes with the eye, as it does where the shapes have no end. */
    readonly followsEye: Input
  }
}

function buildCloud(node: CheckedNode, context: FieldContext): Cloud {
  const { extent, values, placement } = node
  const live = (read: () => number | number[]): Input => context.inputs.live(read, hasLiveExtent(node))
  return {
    field: buildField(node, context),
    box: [live(() => extent.centre), live(() => extent.halfSize)],
    medium: live(() => {
      // A cloud that has shrunk to nothing still has a softness to divide by.
      const minScale = Math.max(placement.minScale, 1e-6)
      return [values.softness.number * minScale, values.density.number / minScale, values.billow.number * minScale]
    }),
    stepFactor: live(() => 1 / extent.lipschitz),
  }
}

function buildShafts({ fog }: CheckedScene, { plan, inputs, scale }: FieldContext): Air['shafts'] {
  // The plain march counts planes among its groups, and must fill the same ball.
  const parts = [...plan.groups, ...plan.clouds].filter((part) => isCrowd(part) || part.type !== 'plane')
  const around = new Extent()
  const dust = (grids: readonly Grid[]): number[] => {
    around.enclose(parts.map((part) => ({ extent: extentOf(part, grids) })))
    const widest = WIDEST_DUST * scale.unit
    if (parts.length === 0 || !around.isBounded) return [0, 0, 0, widest, 1]
    return [...around.centre, Math.min(DUST_REACH * Math.hypot(...around.halfSize), widest), 0]
  }
  const moves = parts.some(hasLiveExtent)
  return {
    strength: inputs.liveValue(fog.shafts),
    dust: inputs.live((grids) => dust(grids).slice(0, 4), moves),
    followsEye: inputs.live((grids) => dust(grids)[4], moves),
  }
}

export function buildAir(scene: CheckedScene, context: FieldContext): Air {
  return {
    clouds: context.plan.clouds.map((node) => buildCloud(node, context)),
    shafts: scene.fog.shafts.given ? buildShafts(scene, context) : undefined,
  }
}
