import type { SceneNode } from 'raymarch-kit'
import { RaymarchMaterial, ShadertoyMaterial } from 'raymarch-kit/three'
import { createStage } from '../stage.ts'
import type { Suite } from '../suite.ts'

type Make = () => RaymarchMaterial | ShadertoyMaterial

const PASTED_LENGTH = 200_000
/** Repeated, with a new number for each `@`, these are the slowest of the runs of GLSL that were tried. */
const JUNK = [';', '}', 'f(', 'x=1;', 'if(a){', 'NUM_', 'texture(iChannel0,', '\n#define A@ b\nfloat x@=1.;']

const ball: SceneNode = { type: 'sphere' }
const marching =
  (shapes: SceneNode[]): Make =>
  () =>
    new RaymarchMaterial({ shapes })
const nested = (levels: number, beside: number): SceneNode =>
  Array.from({ length: levels }).reduce<SceneNode>(
    (inner) => ({ type: 'union', blend: 0.1, children: [inner, ...Array<SceneNode>(beside).fill(ball)] }),
    ball,
  )

function cycle(): SceneNode {
  const children = [ball]
  children.push({ type: 'union', children })
  return children[1]
}

function pasting(junk: string): Make {
  let text = '#version 330\nvoid main() {}\n'
  for (let index = 0; text.length < PASTED_LENGTH; index++) text += junk.replaceAll('@', String(index))
  return () => new ShadertoyMaterial(text)
}

const CASES: Record<string, () => Make[]> = {
  'a cycle': () => [marching([cycle()])],
  '100,000 shapes': () => [marching(Array<SceneNode>(100_000).fill(ball))],
  '1,000 levels': () => [marching([nested(1000, 1)])],
  '10,000 shapes in one place': () => [marching(Array<SceneNode>(10_000).fill(ball))],
  '32 levels of one shape each': () => [marching([nested(32, 1)])],
  '32 levels of ten shapes each': () => [marching([nested(32, 10)])],
  '200,000 characters of junk GLSL': () => JUNK.map(pasting),
}

function attempt(make: Make): { milliseconds: number; outcome: string } {
  const start = performance.now()
  const material = Object.assign(make(), { onError() {} })
  createStage(material, [24, 16]).draw(0)
  return { milliseconds: performance.now() - start, outcome: material.error ? 'an error' : 'a picture' }
}

export const suite: Suite = {
  title: 'Hostile input, from a new material to its first frame at 24 × 16',
  cases: Object.keys(CASES),
  run(name) {
    const [slowest] = CASES[name]()
      .map(attempt)
      .sort((a, b) => b.milliseconds - a.milliseconds)
    return { gives: slowest.outcome, 'after, ms': slowest.milliseconds.toFixed(0) }
  },
}
