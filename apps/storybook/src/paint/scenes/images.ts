import type { Scene } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

/** A print for wrapping paper. It has no background, so each shape's own colour shows through. */
const PRINT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
  <path d="M12 20 5 13a5 5 0 0 1 7-7 5 5 0 0 1 7 7Z" fill="#ff4f79" />
  <path d="m39 26-10 12h6l-2 9 10-12h-6Z" fill="#ffc845" />
  <circle cx="36" cy="12" r="5" fill="none" stroke="#3cc4b0" stroke-width="3" />
  <path d="M4 37q4-7 8 0t8 0" fill="none" stroke="#a487f5" stroke-width="3" stroke-linecap="round" />
</svg>`

export function scene({ mapScale }: { mapScale: number }): Scene {
  const print = { map: `data:image/svg+xml,${encodeURIComponent(PRINT)}`, mapScale }
  const rotation = [0, rate({ from: 0.6, rate: 0.3 }), 0]
  return {
    camera: { position: [0, 3, 7], target: [0, 0.6, 0], fov: 22, minAspect: 1.5, controls: true },
    sky: { top: '#e4def7', horizon: '#e4def7', ambient: 0.55 },
    lights: [{ type: 'directional', position: [-0.4, 0.6, 0.8], intensity: 0.7 }],
    shapes: [
      { type: 'box', ...print, size: 1.2, round: 0.06, position: [-0.9, 0.6, 0], rotation, color: '#fff6e8' },
      { type: 'sphere', ...print, radius: 0.72, position: [0.95, 0.72, 0], rotation, color: '#2b1b5d' },
      { type: 'plane', color: '#ded7f3', specular: 0 },
    ],
  }
}
