// Runs in each browser: a small picture of every preset and material.
import * as presets from 'raymarch-kit/presets'
import { RaymarchMaterial, ShadertoyMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { ShaderMaterial } from 'three'
import { loaded } from '../support/baked.ts'
import { draw, renderer } from '../support/stage.ts'

export interface Outcome {
  pixels: number[]
  errors: string[]
}

const FRAMES = 4

// Shapes rather than text, which each browser sets in its own way.
const blocks = {
  width: 160,
  height: 90,
  paint(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void {
    context.arc(55, 45, 14, 0, 2 * Math.PI)
    context.rect(90, 25, 16, 40)
    context.fill()
  },
}

const MATERIALS = {
  ...Object.fromEntries(Object.entries(presets).map(([name, preset]) => [name, () => new RaymarchMaterial(preset())])),
  crowd: () =>
    new RaymarchMaterial({
      shapes: Array.from({ length: 300 }, (_, index) => ({
        type: 'sphere',
        radius: 0.12,
        position: [1.5 * Math.sin(index), index / 200, 1.5 * Math.cos(1.3 * index)],
        color: `hsl(${index} 80% 60%)`,
      })),
    }),
  shadows: () =>
    new Shadow2DMaterial({ source: blocks, lights: [{ position: [20, 15], color: 'orange', radius: 250 }] }),
  shadertoy: () =>
    new ShadertoyMaterial(
      'void mainImage(out vec4 color, vec2 pixel) { color = 0.5 + 0.5 * cos(iTime + pixel.xyxy / 20.0 + vec4(0, 2, 4, 0)); }',
    ),
  feedback: () =>
    new ShadertoyMaterial({
      bufferA: `void mainImage(out vec4 color, vec2 pixel) {
        color = texture(iChannel0, (pixel + 0.5) / iResolution.xy) + 0.25 * (pixel / iResolution.xy).xyyx;
      }`,
      image: 'void mainImage(out vec4 color, vec2 pixel) { color = texture(iChannel0, pixel / iResolution.xy); }',
    }),
}

export const names = (): string[] => Object.keys(MATERIALS)

export async function drawOne(name: keyof typeof MATERIALS): Promise<Outcome> {
  const errors: string[] = []
  const material = MATERIALS[name]()
  material.onError = (error) => errors.push(error.message)
  if (material instanceof RaymarchMaterial) await loaded(material)
  const frames = Array.from({ length: FRAMES }, (_, frame) => draw(material, { time: 2 + frame / 60 }))
  const code = renderer.getContext().getError()
  if (code) errors.push(`WebGL error ${code}`)
  material.dispose()
  return { pixels: [...frames.at(-1)!.pixels], errors }
}

export function drawTooManyUniforms(): void {
  const fragmentShader = 'uniform vec4 many[225]; void main() { gl_FragColor = many[int(gl_FragCoord.x)]; }'
  draw(new ShaderMaterial({ fragmentShader }))
}
