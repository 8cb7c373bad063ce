import { withBlocks } from 'raymarch-kit/glsl'
import { Color, ShaderMaterial, Vector2 } from 'three'
import source from './contours.glsl?raw'

// The canvas adds uTime and uResolution. The panel reads `min`, `max` and `label`.
const uniforms = {
  uBlend: { value: 0.45, min: 0, max: 1, label: 'smin k' },
  uRings: { value: 12, min: 2, max: 40, step: 1, label: 'rings' },
  uInside: { value: new Color('#ff7a93'), label: 'inside' },
  uOutside: { value: new Color('#4f7dff'), label: 'outside' },
  uBlob: { value: new Vector2(0, 0), step: 0.01, label: 'blob' },
}

export const contours = new ShaderMaterial({ uniforms, fragmentShader: withBlocks(source) })
