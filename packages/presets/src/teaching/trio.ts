import { BLEND, choice, definePreset, rate } from '@raymarch-kit/scene'
import { sine } from '../motions.ts'

/** A ball, a box and a ring that drift through one blend. Drag to look around. */
export const trio = definePreset(
  'trio',
  {
    blend: { ...BLEND, default: 0.5, label: 'smin k' },
    steps: { ...choice([128, 64, 16], 'The most steps that a ray may take.'), label: 'step budget' },
    heatMap: { ...choice([false, true], 'Show how many steps each ray of the plain march takes.'), label: 'heat map' },
    halfResolution: { ...choice([false, true], 'Trace a quarter of the rays.'), label: 'half resolution' },
  },
  ({ blend, steps, heatMap, halfResolution }) => ({
    shapes: [
      { type: 'plane', name: 'floor', color: '#b9bec9', checker: '#d5d8e0', specular: 0.1 },
      {
        type: 'union',
        name: 'trio',
        blend,
        children: [
          {
            type: 'sphere',
            radius: 0.55,
            color: '#ff5a6e',
            position: [sine(0, 0.95, 0.7, -Math.PI / 2), sine(1.15, 0.25, 1.1), 0.1],
          },
          {
            type: 'box',
            size: 0.95,
            round: 0.12,
            color: '#ffb23e',
            position: [0, 0.85, 0],
            rotation: [0.3, rate({ from: 0.5, rate: 0.4 }), 0.2],
          },
          {
            type: 'torus',
            radius: 0.52,
            tube: 0.17,
            color: '#1fbfb0',
            position: [sine(0, 1.1, 0.5, Math.PI / 2), 1, sine(0, 0.6, 0.5)],
            rotation: [rate({ from: 1.1, rate: 0.6 }), 0, 0.3],
          },
        ],
      },
    ],
    camera: { position: [1.2, 2.1, 4.8], target: [0, 0.8, 0], controls: true },
    lights: [{ type: 'directional', shadow: 8 }],
    fog: { density: 0.0025 },
    maxSteps: steps,
    pixelSize: halfResolution ? 2 : 1,
    view: heatMap ? 'steps' : 'lit',
    // The tuned path finds the floor in no steps at all, so a budget shows only on the plain march.
    march: heatMap || steps < 128 ? 'plain' : 'tuned',
  }),
)
