// Evaluates a scene's compiled field on the GPU, at points of a test's choosing.
import { createQuadMaterial, Quad, setUniforms, type UniformValues, writeUniforms } from '@raymarch-kit/gpu'
import { buildProgram, generateShaders, MAX_TEXTURE_SIDE, shader, provideCompilerModules } from '@raymarch-kit/compiler'
import { parseCssColor } from '@raymarch-kit/page'
import { prefixed } from '@raymarch-kit/glsl'
import { type CheckedScene, checkScene, FIRST_FRAME, provideMotions, type Scene } from '@raymarch-kit/scene'
import { DataTexture, FloatType, RGBAFormat, WebGLRenderTarget } from 'three'
import { ProgramValues, readConstants } from '../../packages/raymarch/src/ProgramValues.ts'
import { SceneUniforms } from '../../packages/raymarch/src/SceneUniforms.ts'
import { renderer } from './stage.ts'

provideCompilerModules()
provideMotions()

const WIDTH = 200
const MAIN = `
uniform sampler2D points;
out vec4 result;
void main() {
  rmLoadValues();
  result = vec4(rmGroups(texelFetch(points, ivec2(gl_FragCoord.xy), 0).xyz, -1, 0.0), 0.0, 1.0);
}`

export interface Samples {
  checked: CheckedScene
  gaps: number[]
  /** How far the kit would step from each point. */
  steps: number[]
}

function floatTexture(floats: Float32Array, width: number): DataTexture {
  const texture = new DataTexture(floats, width, floats.length / (4 * width), RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}

/** A baked node is empty unless a material has loaded it, and still holds it. */
export function sampleField(scene: Scene, points: readonly (readonly number[])[]): Samples {
  const context = { frame: FIRST_FRAME, cssColor: parseCssColor }
  const checked = checkScene({ ...scene, march: 'plain' }, context)
  const { program, bindings } = buildProgram(checked)
  const constants = readConstants(bindings)
  const { marchSource } = generateShaders(program, { constants })
  const values = new ProgramValues(program, bindings, constants)
  const { assets } = new SceneUniforms()
  assets?.update({ bindings, values }, renderer)
  if (checked.refresh(context)) values.write('moving')
  const height = Math.ceil(points.length / WIDTH)
  const floats = new Float32Array(4 * WIDTH * height)
  points.forEach((point, index) => floats.set(point, 4 * index))

  const own = bindings.userNodes.flatMap((node, index) =>
    Object.entries(node.values.uniforms.input ?? {}).map(([name, value]) => [
      prefixed(program.userCode[index].prefix, name),
      value,
    ]),
  )
  const userUniforms = {}
  writeUniforms(userUniforms, Object.fromEntries(own) as UniformValues, FIRST_FRAME, parseCssColor)
  const pass = createQuadMaterial(shader(marchSource, MAIN), {
    ...userUniforms,
    points: { value: floatTexture(floats.slice(), WIDTH) },
    rmValues: { value: values.vectors },
    rmValueTexture: { value: floatTexture(values.vectors, values.vectors.length / 4) },
    rmTable: { value: bindings.table.floats ? floatTexture(bindings.table.floats, MAX_TEXTURE_SIDE) : null },
    rmRecords: { value: values.crowd ? floatTexture(values.crowd.records, values.crowd.width) : null },
  })
  setUniforms(pass, { ...assets?.uniforms })
  const target = new WebGLRenderTarget(WIDTH, height, { type: FloatType, depthBuffer: false })
  new Quad().draw(renderer, pass, target)
  renderer.readRenderTargetPixels(target, 0, 0, WIDTH, height, floats)
  renderer.setRenderTarget(null)
  for (const owned of [pass, target, assets]) owned?.dispose()
  if (floats[3] !== 1) throw new Error('The field did not compile')
  return {
    checked,
    gaps: points.map((_, index) => floats[4 * index]),
    steps: points.map((_, index) => floats[4 * index + 1]),
  }
}
