import { keys, type Scene, type SceneNode, wave } from 'raymarch-kit/scene'

/** From one value to another, as a section comes up to the middle of the window. */
const during = <Value>(section: string, from: Value, to: Value) =>
  keys({
    over: { scroll: section },
    keys: [
      [0.2, from, 'ease-in-out'],
      [0.5, to],
    ],
  })

const drop = (radius: number, position: number[], color: string): SceneNode => ({
  type: 'sphere',
  radius: during('#gather', radius, 0.8),
  position: during('#gather', position, [0, 0, 0]),
  color: during('#gild', color, '#ffc857'),
})

const drill = (rotation: number[]): SceneNode => ({
  type: 'capsule',
  radius: 0.42,
  height: 4,
  rotation,
  scale: during('#carve', 0, 1),
})

const room = during('#gild', '#ffe4d6', '#241a45')

export const scene: Scene = {
  shapes: [
    {
      type: 'subtract',
      blend: 0.16,
      position: [0, wave({ from: 1.3, to: 1.4, period: 5 }), 0],
      rotation: during('#carve', [0, 0, 0], [0.35, 2.1, 0]),
      color: during('#gild', '#7a5cff', '#ffc857'),
      metalness: during('#gild', 0, 1),
      shininess: during('#gild', 40, 200),
      children: [
        {
          type: 'union',
          blend: 0.4,
          children: [
            drop(0.5, [-1.15, 0.1, 0], '#ff4f79'),
            drop(0.4, [1.2, 0.45, -0.3], '#ff7a59'),
            drop(0.3, [0.35, -0.6, 0.6], '#ffb13d'),
          ],
        },
        drill([0, 0, 0]),
        drill([Math.PI / 2, 0, 0]),
        drill([0, 0, Math.PI / 2]),
      ],
    },
    { type: 'plane', color: room, specular: 0 },
  ],
  camera: { position: [0, 4, 10], target: [0, 1.15, 0], fov: during('#carve', 19, 16) },
  lights: [{ type: 'directional', position: [-3, 5, 3], color: 'white', intensity: 0.6, shadow: 5 }],
  sky: { top: room, horizon: room, ambient: '#cfc4dc' },
  environment: 'studio',
}
