// The picture that glass shows: a backdrop or a host's meshes, and behind frost the scene's other shapes too.
import { floatConstants, shader } from '@raymarch-kit/compiler'
import { ChangeWatch, FramebufferCopy, Pass } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import { Box3, type Texture, Vector3 } from 'three'
import type { Tracing } from '../TilePipeline.ts'
import type { Backdrop } from './Backdrop.ts'
import behind from './glsl/behind.glsl'
import behindPicture from './glsl/behind-picture.glsl'
import { Overview } from './Overview.ts'
import { isHazy } from './lazy-effects.ts'
import { type Plan, writePlan } from './plan.ts'
import { createHalvingPass, type HalvingPass, Pyramid, PYRAMID_GLSL } from './Pyramid.ts'
import { scaled, scaleFor, type View } from './view.ts'

/** Clear glass needs only the levels that filter what it shrinks. */
const LEVELS = { clear: 2, frosted: 7 }
const MOST_PIXELS = { pyramid: 2560 * 1440, shapes: 1_000_000 }
/** Frost hides any detail of a pixel's size. */
const SHAPES_SCALE = 0.5
/** In units: how far behind frosted glass a floor is followed. */
const FURTHEST = 6

export interface BehindPasses {
  readonly picture: Pass<{
    rmUnder: Texture | null
    rmUnderRegion: number[]
    rmIsUnderEncoded: number
    rmShapes: Texture | null
    rmIsForScreen: number
    rmSize: number[]
  }>
  readonly halving: HalvingPass
}

/** What lies under a scene. */
export interface Ground {
  readonly backdrop?: Backdrop
  readonly showsPage: boolean
  readonly pageColor: readonly number[]
}

const levelsOf = ({ FROSTS, DISPERSES }: Plan): number => (FROSTS || DISPERSES ? LEVELS.frosted : LEVELS.clear)

export const writeBehindLook = (plan: Plan): string =>
  writePlan(plan, 'BEHIND', 'HAS_UNDER', 'FROSTS_SHAPES', 'FROSTS', 'DISPERSES') +
  floatConstants({ BEHIND_LEVELS: levelsOf(plan) }) +
  [PYRAMID_GLSL, behind].join('\n')

export const createBehindPasses = (plan: Plan): BehindPasses => ({
  picture: new Pass(shader(writePlan(plan, 'HAS_UNDER', 'FROSTS_SHAPES'), PYRAMID_GLSL, behindPicture)),
  halving: createHalvingPass(),
})

/** Ahead of the eye: where hazy glass starts, and the middle of the shapes behind that, if there are any. */
function depthsOf({ shaders: { live }, lens: { rmEye, rmAhead } }: View): { glass: number; shapes?: number } {
  const parts = live.bindings.groups.map((group, index) => {
    const { low, high } = live.values.groupExtents[index]
    const box = new Box3(new Vector3(...low), new Vector3(...high))
    const middle = box.getCenter(new Vector3()).sub(rmEye).dot(rmAhead)
    const [x, y, z] = box.getSize(new Vector3()).multiply(rmAhead).toArray().map(Math.abs)
    return {
      middle,
      front: middle - (x + y + z) / 2,
      isHazy: ('members' in group ? group.members : [group]).some(isHazy),
    }
  })
  const glass = Math.max(0, Math.min(...parts.filter((part) => part.isHazy).map(({ front }) => front))) || 0
  const others = parts.filter((part) => !part.isHazy && part.middle > glass)
  const sum = others.reduce((total, { middle }) => total + middle, 0)
  return { glass: Number.isFinite(glass) ? glass : 0, shapes: others.length > 0 ? sum / others.length : undefined }
}

export class Behind {
  readonly #pyramid = new Pyramid()
  readonly #shapes = new Overview()
  readonly #host = new FramebufferCopy()
  readonly #contents = new ChangeWatch()

  /** Call while the host's target is still bound. */
  copyHost({ renderer, viewport }: View): void {
    this.#host.take(renderer, viewport)
  }

  /** Brings the picture up to date, and returns `tracing` with what the glass's look reads. */
  prepare(view: View, tracing: Tracing, plan: Plan, passes: BehindPasses | undefined, ground: Ground): Tracing {
    const { renderer, whole, origin, lens, pixelSize } = view
    const { bindings, program } = view.shaders.live
    const shapesScale = Math.min(SHAPES_SCALE, scaleFor(whole, MOST_PIXELS.shapes))
    const largest = Math.min(
      scaleFor(whole, MOST_PIXELS.pyramid),
      renderer.capabilities.maxTextureSize / 2 / Math.max(...whole),
    )
    const scale = Math.min(plan.HAS_UNDER ? pixelSize : shapesScale, largest)
    const size: Vec2 =
      scale === pixelSize && whole === view.size ? [view.viewport.z, view.viewport.w] : scaled(whole, scale)
    const isLost = passes && this.#pyramid.prepare(renderer, size, levelsOf(plan))
    const depths = plan.FROSTS_SHAPES ? depthsOf(view) : { glass: 0 }
    const uniforms = {
      ...this.#pyramid.uniforms,
      rmBehindView: [
        ...lens.rmCentre.map((pixel, axis) => scale * (pixel + origin[axis])),
        scale / lens.rmPixelSize,
        scale,
      ],
      rmBehindSize: size,
      rmBehindDepth: depths.shapes ?? (plan.HAS_UNDER ? 0 : depths.glass + FURTHEST * bindings.scale.unit),
      rmPeels: 0,
      rmPage: [Number(ground.showsPage), Number(view.isEncoded)],
      rmPageColor: ground.pageColor,
    }
    const traceWith = (more: object): Tracing => ({ ...tracing, rays: { ...tracing.rays, ...uniforms, ...more } })

    const isHosted = Boolean(program.features.HOSTED)
    const contents = [
      passes?.picture.id,
      size,
      ground.backdrop?.revision,
      (plan.FROSTS_SHAPES || isHosted) && view.moment,
    ]
    if (!passes || !(this.#contents.changed(contents) || isLost)) return traceWith({})

    // Its rays start at the glass, so that what stands in front of that doesn't bleed into the blur.
    const peeling = {
      rmPeels: 1,
      rmPage: [Number(ground.showsPage || plan.ADDS_SKY), 0],
      rmNear: Math.max(lens.rmNear, depths.glass),
    }
    const shapes = plan.FROSTS_SHAPES ? this.#shapes.trace(view, traceWith(peeling), shapesScale) : undefined
    const picture = {
      rmShapes: shapes?.picture.targets.picture.texture ?? null,
      rmUnder: isHosted ? this.#host.texture : (ground.backdrop?.whole(size) ?? null),
      rmUnderRegion: this.#host.region,
      rmIsUnderEncoded: Number(!isHosted || view.isEncoded),
      rmIsForScreen: view.picture.targets.uniforms.rmIsForScreen,
      rmSize: [...size, shapesScale / scale],
    }
    this.#pyramid.draw(renderer, passes.picture, picture, passes.halving)
    return traceWith({})
  }

  dispose(): void {
    for (const owned of [this.#pyramid, this.#shapes, this.#host]) owned.dispose()
  }
}
