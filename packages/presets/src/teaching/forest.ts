import { definePreset, FOG, type Live, number, SURFACE } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { between } from '../motions.ts'

const RADIUS = 0.3

/** Sways within the aisle. Where pillars crowd, it rises, and is above their tops before the aisle closes. */
function eye(spacing: Live<number>): Live<number>[] {
  const furthest = (side: number): Live<number> =>
    derived(spacing, (gap) => side * Math.min(0.5, 0.45 * Math.max(gap / 2 - RADIUS, 0)))
  const height = derived(spacing, (gap) => 1.5 + 1.2 * Math.max(2.5 - gap, 0))
  return [between(furthest(-1), furthest(1), 0.3), height, 5.2]
}

const half = (length: Live<number>): Live<number> => derived(length, (whole) => whole / 2)

/** Endless pillars, each of a height of its own, on a floor that mirrors them. */
export const forest = definePreset(
  'forest',
  {
    spacing: number(3, [1.5, 6], 'The distance between pillars.', { above: 0 }),
    reflection: { ...SURFACE.reflection, default: 0.3 },
    fog: { ...FOG.density, default: 0.005 },
  },
  ({ spacing, reflection, fog }) => ({
    shapes: [
      { type: 'plane', name: 'floor', color: '#6d7688', reflection, shininess: 200 },
      {
        type: 'repeat',
        name: 'pillars',
        spacing: [spacing, 0, spacing],
        position: [half(spacing), 0, half(spacing)],
        // Each is sunk into the floor by an amount of its own.
        jitter: [0, 0.95, 0],
        color: '#f1e3d0',
        children: [{ type: 'cylinder', radius: RADIUS, height: 3.4, round: 0.06, position: [0, 0.2, 0] }],
      },
      {
        type: 'capsule',
        radius: 0.28,
        height: 1.1,
        position: [0, 0.28, 0],
        rotation: [0, 0.5, Math.PI / 2],
        color: '#ff5d47',
      },
    ],
    camera: { position: eye(spacing), target: [0, 0.7, 0], fov: 50 },
    lights: [{ type: 'directional', position: [-0.8, 0.5, 0.25], color: '#ffe2bd', intensity: 1.3 }],
    sky: { top: '#6f9bdc', horizon: '#f4dcc6', ambient: '#8a97b8' },
    fog: { density: fog },
  }),
)
