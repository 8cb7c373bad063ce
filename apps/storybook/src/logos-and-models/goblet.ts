import type { Scene, SceneNode } from 'raymarch-kit'

interface Values {
  bowl: number
  rim: number
  stem: number
  cutAway: boolean
}

/** The right half of its cross-section: out along the foot, up the stem and the bowl, and back down inside. */
function outline({ bowl, rim, stem }: Values): string {
  const [base, top, wall] = [-0.25 - stem, -1.2 - stem, 0.04]
  return `M0 0 H.42 Q.46 -.05 .38 -.07 Q.06 -.12 .06 -.25 V${base}
    C.06 ${base - 0.1} ${bowl} ${base - 0.1} ${bowl} ${base - 0.5} Q${bowl} ${top + 0.25} ${rim} ${top}
    Q${rim - wall / 2} ${top - wall} ${rim - wall} ${top}
    Q${bowl - wall} ${top + 0.25} ${bowl - wall} ${base - 0.5} C${bowl - wall} ${base - 0.25} .2 ${base - 0.16} 0 ${base - 0.16} Z`
}

export function scene(values: Values): Scene {
  const path = outline(values)
  const goblet: SceneNode = { type: 'lathe', path }
  const quarter: SceneNode = { type: 'box', size: [2, 5, 2], position: [1, 1, 1], color: '#ff4f7b' }
  return {
    shapes: [
      {
        type: 'subtract',
        children: [goblet, values.cutAway && quarter],
        color: '#1ca69a',
        specular: 0.9,
        shininess: 160,
      },
      { type: 'plane', color: '#e4dfd6', specular: 0 },
    ],
    camera: { position: [2.6, 2.7, 4.6], target: [0, 0.85, 0], fov: 26, controls: true },
    sky: { top: '#f3efe8', horizon: '#f3efe8', ambient: 0.45 },
    environment: 'studio',
  }
}
