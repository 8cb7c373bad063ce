import { ShadertoyMaterial } from 'raymarch-kit/three'
import { createBareStage } from '../shadertoy/bare-quad.ts'
import lattice from '../shadertoy/lattice.glsl'
import { createStage, type Size } from '../stage.ts'
import type { Suite } from '../suite.ts'
import { race } from '../timing.ts'

const SIZE: Size = [640, 360]
const ROUNDS = 201
const BUFFER = 'texture(iChannel0, p / iResolution.xy).rgb'

const tab = (color: string): string => `void mainImage(out vec4 o, in vec2 p) { o = vec4(${color}, 1.0); }`

const SHADERS: Record<string, { image: string; bufferA?: string }> = {
  raymarcher: { image: lattice + tab('lattice(p)') },
  feedback: { bufferA: lattice + tab(`mix(${BUFFER}, lattice(p), 0.2)`), image: tab(`sqrt(${BUFFER})`) },
  gradient: { image: tab('p / iResolution.xy, fract(iTime)') },
}

export const suite: Suite = {
  title: `A pasted shader against a bare WebGL2 quad, at ${SIZE.join(' × ')}`,
  cases: Object.keys(SHADERS),
  run(name, seed) {
    const stages = [createBareStage(SHADERS[name], SIZE), createStage(new ShadertoyMaterial(SHADERS[name]), SIZE)]
    const { frames, ratio } = race(stages, seed, { rounds: ROUNDS })
    const [bare, kit] = stages.map((stage) => stage.read())
    return {
      'bare quad, ms': frames[0].toFixed(2),
      'ShadertoyMaterial, ms': frames[1].toFixed(2),
      'extra cost': `${(100 / ratio - 100).toFixed(1)} %`,
      'largest difference, levels': String(
        bare.reduce((most, level, at) => Math.max(most, Math.abs(level - kit[at])), 0),
      ),
    }
  },
}
