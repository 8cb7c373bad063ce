// What values are read against: the frame, and whatever else a motion may ask about.
import type { Frame, Vec2, Vec3 } from '../frame.ts'
import type { Placement } from '../space/Placement.ts'
import { isSource } from './kinds.ts'

/** That of a node of the scene, or one that lies inside it, as that of a `<group>` does. */
export type Space = Placement | { readonly outer?: Space; fromOuter(point: readonly number[]): number[] }

export type Xyz = Readonly<Record<'x' | 'y' | 'z', number>>

/** How a camera sees a picture. */
export interface View {
  /** The uniforms of ray.glsl. */
  readonly lens: Readonly<
    Record<'rmEye' | 'rmAhead' | 'rmAcross' | 'rmUp', Xyz> &
      Record<'rmPixelSize' | 'rmIsParallel', number> & { rmCentre: readonly number[] }
  >
  readonly size: Vec2
  /** What it looks at. */
  readonly focus: readonly number[]
}

/** The plane that faces the eye, through the camera's target. */
export interface ViewPlane {
  /** Its point in the middle of the canvas. */
  readonly middle: readonly number[]
  /** From there to the middles of the canvas's right and top edges. */
  readonly right: readonly number[]
  readonly up: readonly number[]
  /** A unit vector towards the eye. */
  readonly normal: readonly number[]
}

/** An element's box, in coordinates that run from −1 to 1 across the canvas, with y up. */
export interface PageBox {
  readonly centre: Vec2
  /** Where one of its own pixels leads, to its right and upwards. */
  readonly right: Vec2
  readonly up: Vec2
  /** In its own pixels. */
  readonly size: Vec2
  readonly radius: number
}

/** The page around a canvas. `path` names the field that asks, for errors and warnings. */
export interface Page {
  /** The same object until it changes. Nothing if there is no such element, or it isn't shown. */
  boxOf(anchor: unknown, path: string): PageBox | undefined
  /** From 0 to 1 as an element passes through the viewport. */
  scrollOf(selector: string, path: string): number
}

/** How a host lets things move on one frame. */
export interface Pace {
  /** The seconds that springs go by. Without them, each is at its target. */
  readonly springTime?: number
  /** Whether motion is unwelcome, or too slow. */
  readonly isStill?: boolean
  /** The canvas in CSS pixels, which stays the same while its resolution adapts. */
  readonly box?: Vec2
}

/** The place where a scene is being shown. */
export interface Stage extends Pace {
  /** Rises by one on each frame. */
  readonly frameCount: number
  /** Set by a spring or an anchor that has yet to come to rest. */
  isSettling: boolean
  /** Of the picture, or of one of the size `box`. Ask once the camera's values have been read. */
  readonly view?: (box?: Vec2) => View
}

/** What it takes to turn a user's value into numbers. */
export interface ValueContext {
  readonly frame: Frame
  readonly cssColor: (css: string) => Vec3 | undefined
  /** The scene's `loop`. */
  loop?: number
  /** That of the value that is being read. */
  space?: Space
  /** Kept while the camera stays as it is. */
  planes?: Map<Vec2 | undefined, ViewPlane>
  /** Set by a value that the clock will change. */
  followsClock?: boolean
  /** There while a scene is being shown, and not while it is checked. */
  stage?: Stage
  /** May throw `NotFetchedError`. */
  page?(): Page | undefined
}

/** For values that are not colours. */
export const contextWithoutCss = (frame: Frame): ValueContext => ({ frame, cssColor: () => undefined })

/** A function is given only the frame. This leads from there to the rest. */
export const contexts: WeakMap<Frame, ValueContext> = /* @__PURE__ */ new WeakMap()

export const contextOf = (frame: Frame): ValueContext => contexts.get(frame) ?? contextWithoutCss(frame)

/** The present value of an input that is no motion. */
export function readPlain(input: unknown, context: ValueContext): unknown {
  if (typeof input !== 'function') return isSource(input) ? input.get() : input
  context.followsClock = true
  return (input as (frame: Frame) => unknown)(context.frame)
}
