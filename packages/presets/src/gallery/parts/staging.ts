// The camera and the lamps that the gallery's scenes share.
import {
  type CameraFields,
  choice,
  type Light,
  type Live,
  type NodeOf,
  type Parameter,
  type Scene,
  type Vec3,
} from '@raymarch-kit/scene'
import { leaning, TURN } from '../../motions.ts'

const ALIGNMENTS = { right: 0.85, left: -0.85, center: 0 }
const PARALLAX = 0.3

type Side = keyof typeof ALIGNMENTS

export const SIDE: Parameter<Side> = choice(
  ['right', 'left', 'center'],
  'Where the subject stands on a wide canvas. On a tall one it is at the bottom.',
)

/** Keeps a square around the subject in view, leaves the rest of the canvas to text, and leans with the pointer. */
export function framing(side: Side, [x, y, z]: Vec3, target: Vec3 = [0, 0, 0], fov = 28): CameraFields {
  return {
    position: [leaning(x, PARALLAX, 'pointerX'), leaning(y, PARALLAX / 2, 'pointerY'), z],
    target,
    fov,
    minAspect: 1,
    alignX: ALIGNMENTS[side],
    alignY: -1,
  }
}

/** From far off through a long lens, so that even on a phone the floor fills the view and no horizon cuts it. */
export function tabletop(side: Side, height: number): Pick<Scene, 'camera' | 'far'> {
  return { camera: framing(side, [0, height + 7.4, 19], [0, height, 0], 11.5), far: 1000 }
}

/** A flat backdrop with no haze, which would wash the subject out on a light page. */
export function backdrop(color: string, ambient: string): Pick<Scene, 'sky' | 'fog'> {
  return { sky: { top: color, horizon: color, ambient }, fog: { density: 0 } }
}

/** A directional light that casts no shadow. */
export function lamp(position: Live<number>[], color: string, intensity: number): Light {
  return { type: 'directional', position, color, intensity, shadow: false }
}

/** A matte wall that faces the eye. */
export function wall(z: number): NodeOf<'plane'> {
  return { type: 'plane', name: 'wall', position: [0, 0, z], rotation: [TURN / 4, 0, 0], specular: 0 }
}
