import { DistanceField, FIELD_GLSL, type ShapeSource } from 'raymarch-kit/three'
import { HalfFloatType, RedFormat, ShaderMaterial, Vector2, WebGLRenderTarget } from 'three'
import { createStage, type Size, type ThreeStage } from '../stage.ts'
import fragmentShader from './textbook.glsl'

export interface MovingLight {
  position: (frame: { time: number }) => [number, number]
  color: [number, number, number]
}

const vertexShader = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }'

/** The textbook shader on `source`, which is as large as the canvas. Its field is plain, and made before any timing. */
export function createTextbook(source: ShapeSource, lights: readonly MovingLight[], size: Size): ThreeStage {
  const target = new WebGLRenderTarget(...size, { format: RedFormat, type: HalfFloatType, depthBuffer: false })
  const field = new DistanceField()
  field.update(source, () => 1)
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader: `${FIELD_GLSL}\nvoid main() { gl_FragColor = vec4(rmFieldDistance(gl_FragCoord.xy)); }`,
    defines: { LIGHTS: lights.length },
    uniforms: {
      ...field.uniforms,
      uTime: { value: 0 },
      uResolution: { value: new Vector2() },
      field: { value: target.texture },
      positions: { value: [] },
      colors: { value: lights.flatMap((light) => light.color) },
    },
  })
  const stage = createStage(material, size)
  stage.renderer.setRenderTarget(target)
  stage.draw(0)
  stage.renderer.setRenderTarget(null)
  material.setValues({ fragmentShader })
  material.needsUpdate = true

  const draw = (time: number): number => {
    material.uniforms.positions.value = lights.flatMap((light) => light.position({ time }))
    return stage.draw(time)
  }
  return { ...stage, draw }
}
