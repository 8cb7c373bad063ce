// A cloud over a third of the picture, against the cheapest textbook volume march that is at least as accurate.
import type { Scene, SceneNode } from 'raymarch-kit'
import { withBlocks } from 'raymarch-kit/glsl'
import { rate } from 'raymarch-kit/scene'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { GLSL3, RawShaderMaterial, Vector2 } from 'three'
import billows from '../../../../packages/compiler/src/air/billows.glsl'
import source from '../air/textbook.glsl'
import { createStage, type Size } from '../stage.ts'
import type { Row, Suite } from '../suite.ts'
import { errorOf } from '../textbook/run-contest.ts'
import { race } from '../timing.ts'

const SIZE: Size = [960, 540]
const [SKY, AMBIENT, ALBEDO] = [[0.2, 0.45, 0.9], 0.2, 0.75] as const
/** The field of view at which the cloud covers that much. */
const FOVS: Record<string, number> = { 'a third': 28, 'a twentieth': 66 }
/** Steps along the ray and toward the sun, from the cheapest up. */
const EFFORTS = [
  [16, 3],
  [24, 4],
  [32, 4],
  [36, 5],
  [42, 5],
  [48, 6],
  [64, 8],
  [96, 12],
]
const CONVERGED = [192, 24]

const ball = (x: number, y: number, radius: number): SceneNode => ({ type: 'sphere', position: [x, y, 0], radius })

const sceneAt = (fov: number): Scene => ({
  camera: { position: [0, 0, 6], target: [0, 0, 0], fov },
  sky: { top: SKY, horizon: SKY, ambient: AMBIENT },
  lights: [{ type: 'directional', color: '#fff', intensity: 1 }],
  toneMapping: 'none',
  far: 1000,
  shapes: [
    {
      type: 'cloud',
      color: [ALBEDO, ALBEDO, ALBEDO],
      phase: [rate({ rate: 0.5 }), 0, 0],
      children: [
        { type: 'union', blend: 0.25, children: [ball(0, 0, 0.85), ball(-0.95, -0.2, 0.55), ball(0.95, -0.2, 0.55)] },
      ],
    },
  ],
})

function createTextbook(fov: number): RawShaderMaterial {
  const constants = `const vec3 SKY = vec3(${SKY.join()});
const float AMBIENT = ${AMBIENT}, ALBEDO = ${ALBEDO}, TAN_HALF_FOV = ${Math.tan((fov * Math.PI) / 360)};`
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: 'in vec3 position;\nvoid main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: withBlocks([constants, billows, source].join('\n')),
    uniforms: { uTime: { value: 0 }, uResolution: { value: new Vector2() }, uSteps: { value: CONVERGED } },
  })
}

function run(name: string, seed: number): Row {
  const textbook = createTextbook(FOVS[name])
  const stages = [textbook, new RaymarchMaterial(sceneAt(FOVS[name]))].map((material) => createStage(material, SIZE))
  const [truth, picture] = stages.map((stage) => (stage.draw(seed), stage.read()))
  const errors = [errorOf(picture, [...truth]), Infinity]
  const steps = EFFORTS.find((effort) => {
    textbook.uniforms.uSteps.value = effort
    stages[0].draw(seed)
    errors[1] = errorOf(stages[0].read(), [...truth])
    return errors[1] <= errors[0]
  })
  const { ratio, frames } = race(stages, seed, { rounds: 5 })
  const covered = truth.filter((level, index) => index % 4 === 0 && Math.abs(level - truth[0]) > 2).length
  return {
    Covered: `${Math.round((400 * covered) / truth.length)} %`,
    Ratio: `${ratio.toFixed(1)}×`,
    'Frame, ms': `${frames[1].toFixed(0)} / ${frames[0].toFixed(0)}`,
    Error: errors.map((error) => error.toFixed(2)).join(' / '),
    "The textbook's steps": (steps ?? EFFORTS.at(-1)!).join(' × '),
  }
}

export const suite: Suite = { title: 'A cloud, as kit / textbook', cases: Object.keys(FOVS), run }
