import { parseScene, type SceneFile, wave } from 'raymarch-kit/scene'

const ROOM = 'light-dark(#efeaff, #171328)'

/** A stage with nothing on it. */
export function blankScene(): SceneFile {
  return parseScene({
    shapes: [],
    camera: { position: [2.8, 3.4, 8], target: [0, 0.8, 0], fov: 26, minAspect: 1 },
    lights: [
      { type: 'directional', position: [-0.5, 0.85, 0.45], color: '#fff', intensity: 0.62, shadow: 6 },
      { type: 'directional', position: [0.7, -0.25, 0.6], color: '#ffd9ec', intensity: 0.5, shadow: false },
    ],
    occlusion: { strength: 0.7 },
    sky: { top: ROOM, horizon: ROOM, ambient: '#b4aed0' },
  })
}

/** What a first visit shows: one of each thing that there is to try. */
export function starterScene(): SceneFile {
  return parseScene({
    ...blankScene(),
    loop: 6,
    shapes: [
      {
        type: 'union',
        name: 'Drops',
        blend: 0.55,
        position: [0, 0.95, 0],
        specular: 0.6,
        shininess: 90,
        translucency: 0.5,
        children: [
          { type: 'sphere', name: 'Large', radius: 0.62, position: [0, 0, 0], color: '#ff4f79' },
          {
            type: 'sphere',
            name: 'Small',
            radius: 0.34,
            position: wave({ from: [0.68, 0.72, 0], to: [1, 1, 0.1], period: 6 }),
            color: '#ffb13d',
          },
        ],
      },
      {
        type: 'subtract',
        name: 'Block',
        blend: 0.06,
        position: [-1.1, 0.4, 0.5],
        rotation: [0, 0.65, 0],
        color: '#7a5cff',
        specular: 0.1,
        children: [
          { type: 'box', size: [0.8, 0.8, 0.5], round: 0.12 },
          { type: 'cylinder', radius: 0.22, rotation: [1.5708, 0, 0] },
        ],
      },
      { type: 'torus', radius: 0.32, tube: 0.14, position: [1.15, 0.14, 0.6], color: '#2fc4b2' },
      { type: 'plane', color: ROOM, specular: 0 },
    ],
    fog: { density: 0.003 },
  })
}
