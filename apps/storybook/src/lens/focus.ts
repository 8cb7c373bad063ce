import type { Scene } from 'raymarch-kit'

export function scene({ aperture, focus }: { aperture: number; focus: number }): Scene {
  return {
    camera: { position: [0, 1.1, 6], target: [0, 0.35, 0], fov: 22, minAspect: 1.4, aperture, focus },
    sky: { top: '#fff1e6', horizon: '#fff1e6', ambient: 0.4 },
    shapes: [
      ...['#ff4f79', '#ffb020', '#7a5cff', '#12b5a5', '#ff7a45', '#3d5afe'].map((color, index) => ({
        type: 'sphere' as const,
        radius: 0.4,
        position: [0.75 * index - 1.2, 0.4, 2.4 - 1.7 * index] as const,
        color,
      })),
      { type: 'plane', color: '#fff1e6', checker: '#f3cdb4', specular: 0 },
    ],
  }
}
