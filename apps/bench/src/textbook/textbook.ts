import { withBlocks } from 'raymarch-kit/glsl'
import type { Frame } from 'raymarch-kit/three'
import { GLSL3, RawShaderMaterial, Vector2 } from 'three'
import source from './textbook.glsl'

export type Motion = (frame: Pick<Frame, 'time'>) => number[]

/** A scene as the textbook shader takes it. */
export interface Handwritten {
  /** Defines `map` and `albedo`, and may read `uMovers`. */
  glsl: string
  shapeCount: number
  movers?: Motion[]
  /** Unless it circles the scene. */
  eye?: Motion
  /** The values of uniforms that `glsl` declares, such as textures. */
  uniforms?: Record<string, unknown>
}

export const TARGET = [0, 0.6, 0]
export const circlingEye: Motion = ({ time }) => [5 * Math.sin(0.25 * time), 2.2, 5 * Math.cos(0.25 * time)]

export function createTextbook(
  { glsl, shapeCount, movers = [], eye = circlingEye, uniforms }: Handwritten,
  { fine = false, counts = false } = {},
): RawShaderMaterial {
  const settings = `const bool FINE = ${fine}, COUNTS = ${counts};\nconst int SHAPES = ${shapeCount};`
  const declarations = `uniform float uTime;\nuniform vec2 uResolution;\nuniform vec3 uMovers[${movers.length || 1}];`
  const values = { uTime: 0, uResolution: new Vector2(), uJitter: [0, 0], uEye: [], uTarget: TARGET, uMovers: [] }
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: 'in vec3 position;\nvoid main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: withBlocks([settings, declarations, glsl, source].join('\n')),
    uniforms: Object.fromEntries(Object.entries({ ...values, ...uniforms }).map(([name, value]) => [name, { value }])),
  })
  material.onBeforeRender = () => {
    const frame = { time: material.uniforms.uTime.value as number }
    material.uniforms.uEye.value = eye(frame)
    material.uniforms.uMovers.value = movers.flatMap((mover) => mover(frame))
  }
  return material
}
