// Where a ray starts and ends, and what the programs that march it look like to a driver.
import { buildProgram, generateShaders, provideCompilerModules, shader } from '@raymarch-kit/compiler'
import { link, Pass } from '@raymarch-kit/gpu'
import { checkScene, contextWithoutCss, FIRST_FRAME } from '@raymarch-kit/scene'
import { orbit } from 'raymarch-kit/presets'
import { countEvaluations } from 'raymarch-kit/three'
import { expect, test } from 'vitest'
import { drawScene } from '../support/compare.ts'
import { SHORTCUT_SCENES } from '../support/shortcut-scenes.ts'
import { difference, pixelAt, renderer } from '../support/stage.ts'

const glowing = (emission) => ({ color: [0, 0, 0], specular: 0, emission })
const FLOOR = { type: 'plane', ...glowing('#f00') }
const BALL = { type: 'sphere', position: [0, 0.5, 0], ...glowing('#0f0') }
const [RED, GREEN, BLUE] = [0, 1, 2].map((channel) => [0, 0, 0, 255].with(channel, 255))
const seenFrom = (position, shapes, rest = {}) =>
  drawScene({ shapes, sky: '#00f', fog: { density: 0 }, camera: { position, target: [0, 0.5, 0] }, ...rest })

test('an eye that is level with a plane sees it below, the sky above, and what stands on it', () => {
  const picture = seenFrom([0, 0, 5], [FLOOR, BALL])
  expect([5, 45, 85].map((y) => pixelAt(picture, 80, y))).toEqual([RED, GREEN, BLUE])
})

test.each([
  ['under a plane', [0, -1, 5], FLOOR],
  ['inside a box', [0, 1, 5], { type: 'box', size: 2, position: [0, 1, 5] }],
  [
    'inside a glsl node',
    [0, 1, 5],
    { type: 'glsl', code: 'float map(vec3 p) { return distance(p, vec3(0, 1, 5.2)) - 1.0; }' },
  ],
])('an eye %s sees out of it', (_name, eye, solid) => {
  const picture = seenFrom(eye, [solid, BALL])
  expect([pixelAt(picture, 80, 45), pixelAt(picture, 5, 85)]).toEqual([GREEN, BLUE])
})

test('a ray that takes more than its steps still finds what is there', () => {
  const crawling = { type: 'glsl', code: 'float map(vec3 p) { return p.y; }', stepFactor: 0.01, ...glowing('#f00') }
  const picture = seenFrom([0, 1, 5], [crawling])
  expect([5, 20, 40, 85].map((y) => pixelAt(picture, 80, y))).toEqual([RED, RED, RED, BLUE])
})

test('a shadow ray that takes more than its steps lets no light through', () => {
  const roof = { type: 'glsl', code: 'float map(vec3 p) { return 0.02 * (abs(p.y - 100.0) - 0.5); }', stepFactor: 0.01 }
  const lights = [{ type: 'directional', position: [0, 1, 0], shadow: 'hard', range: 200 }]
  const picture = seenFrom([0, 1, 5], [{ type: 'plane' }, roof], {
    lights,
    sky: { top: 'black', horizon: 'black', ambient: 0 },
  })
  expect(pixelAt(picture, 80, 5)).toEqual([0, 0, 0, 255])
})

test('a very soft shadow is that of the plain march in every pixel of the floor', () => {
  const scene = SHORTCUT_SCENES['very soft shadows from a low lamp']()
  // With the shapes out of view, there is no edge to smooth.
  const camera = { position: [0.8, 0.5, -1.5], target: [-3, 0, -1.5], fov: 20 }
  const [tuned, plain] = [{}, { march: 'plain', maxSteps: 2000 }].map((how) => drawScene({ ...scene, camera, ...how }))
  expect(difference(tuned, plain)).toBeLessThan(1)
})

provideCompilerModules()
const shadersOf = (scene) => generateShaders(buildProgram(checkScene(scene, contextWithoutCss(FIRST_FRAME))).program)

test('a program that holds the scene has one output', () => {
  const { traceShader, paintShader } = shadersOf({ shapes: [{ type: 'sphere', blendColor: [1, 1, 1], noise: 3 }] })
  expect([traceShader, paintShader].map((source) => source.match(/\bout \w+ \w+;/g).length)).toEqual([1, 1])
})

test('the march links alone, with no surface or light', () => {
  const main = `out vec4 depth;
void main() {
  rmLoadValues();
  rmMarch(rmRayThrough(gl_FragCoord.xy, 1.0, 1.0), 0.0);
  depth = vec4(rmTravelled);
}`
  const source = shader(shadersOf(orbit()).marchSource, main)
  expect(source).not.toMatch(/rmShadow|rmFindSurface/)
  expect(link(renderer, new Pass(source), true).state).toBe('linked')
})

test('evaluations are counted exactly', () => {
  // Every ray of the plain march takes its two steps past three shapes, and hits nothing.
  const shapes = [1, 2, 3].map((x) => ({ type: 'sphere', position: [x, 0, 50] }))
  const scene = { shapes, far: 1e5, maxSteps: 2, camera: { position: [0, 0, 0], target: [0, 0, -1] } }
  const size = { width: 32, height: 16 }
  expect(countEvaluations(renderer, { ...scene, march: 'plain' }, size)).toBe(6)
  expect(countEvaluations(renderer, scene, size)).toBe(0)
})

test('a sharp edge is no brighter than either of its faces', () => {
  const picture = drawScene({
    shapes: [{ type: 'box', color: [0.4, 0.4, 0.4], specular: 1, rotation: [0, 0, 0.05] }],
    camera: { position: [0, 4, 4], target: [0, 0.5, 0.5], fov: 4 },
    lights: [{ type: 'directional', position: [0, 1, 1] }],
  })
  const top = pixelAt(picture, 80, 80)[0]
  expect(Math.max(...picture.pixels.filter((_, index) => index % 4 === 0))).toBeLessThan(top + 8)
})
