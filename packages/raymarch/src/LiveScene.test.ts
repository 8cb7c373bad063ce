import { buildProgram, structureKey, provideCompilerModules } from '@raymarch-kit/compiler'
import { checkScene, FIRST_FRAME, provideMotions } from '@raymarch-kit/scene'
import { expect, test } from 'vitest'
import { dice } from '../../../tests/support/random.ts'
import { randomNode, randomScene, scatter } from '../../../tests/support/random-scene.ts'
import { LiveScene } from './LiveScene.ts'
import { readConstants } from './ProgramValues.ts'

provideCompilerModules()

provideMotions()

const CSS = { red: [1, 0, 0], 'var(--a)': [0, 1, 0], transparent: [0, 0, 0] }
const contextAt = (time) => ({ frame: { ...FIRST_FRAME, time }, cssColor: (css) => CSS[css] })
const MATRIX = [0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 1, 2, 3, 1]

function build(scene, context, { bakes, isCarried }) {
  const checked = checkScene(scene, context, isCarried ? () => MATRIX : undefined)
  const { program, bindings } = buildProgram(checked, { picks: true })
  return new LiveScene({ checked, program, bindings, constants: bakes ? readConstants(bindings) : undefined }, context)
}

/** All that a frame is drawn from. */
const stateOf = ({ program, constants, values, checked, userUniforms }) =>
  [
    structureKey(program),
    constants,
    [...values.vectors],
    [...(values.crowd?.records ?? [])],
    values.crowdLayout,
    Object.values(checked.camera).map(({ numbers, word }) => [numbers, word]),
    checked.root?.extent,
    userUniforms,
  ].map((part) => JSON.stringify(part))

function startingScene(seed) {
  const random = dice(seed)
  const { shapes, ...rest } = randomScene(seed)
  const code = 'uniform float size; uniform vec3 spot; float map(vec3 p) { return distance(p, spot) - size; }'
  const row = { type: 'repeat', spacing: [1, 0, 0], count: 2, children: [{ type: 'sphere', radius: 0.2 }] }
  const members = [row, ...scatter(random, 13, () => randomNode(random, random.pick([0, 0, 1]), false))]
  return {
    ...rest,
    shapes: [
      ...shapes.slice(0, 2),
      false,
      { type: 'union', blend: 0.2, rotation: [0, 1, 0], color: 'red', children: members },
      { type: 'glsl', code, bounds: 2, uniforms: { size: 0.5, spot: [0, 1, 0] } },
    ],
    lights: [{ type: 'point', position: [1, 2, 3], shadow: 8, intensity: 2 }],
    sky: 'red',
    far: 50,
  }
}

const isData = (value) => typeof value === 'object' && value !== null
const holdersIn = (value) => (isData(value) ? [value, ...Object.values(value).flatMap(holdersIn)] : [])
const copy = (value) => {
  if (Array.isArray(value)) return value.map(copy)
  return isData(value) ? Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item)])) : value
}

/** Edits `scene` in place, rightly or wrongly. */
function edit(scene, { pick, between, chance, triple }) {
  const holder = pick(holdersIn(scene))
  const key = pick(Object.keys(holder))
  const old = holder[key]
  const factor = between(0.5, 1.5)
  if (chance(0.6) && typeof old === 'number') holder[key] = old * factor
  else if (chance(0.6) && typeof old === 'function') holder[key] = (frame) => old({ ...frame, time: frame.time + 1 })
  else if (chance(0.5) && typeof old?.[0] === 'number') holder[key] = old.map((part) => part * factor)
  else {
    pick([
      () => (holder[key] = pick([0, NaN, -1, 1e-4, 1e5, null, undefined, 'hard', {}, { x: 1, y: 2, z: 3 }])),
      () => (holder[key] = typeof old === 'number' ? ({ time }) => old * (1 + time / 100) : copy(old)),
      () => (holder.position = ({ time }) => [Math.sin(time), factor, 0]),
      () => (holder[key] = { motion: 'wave', from: copy(old), to: copy(old), period: 3 }),
      () => (holder.position = [{ motion: 'rate', rate: 0.01 }, factor, 0]),
      () => (holder[pick(['color', 'scale', 'spot', 'radius'])] = triple(0.5, 1)),
      () => (Array.isArray(holder) ? holder.reverse() : delete holder[key]),
      () => scene.shapes.push?.({ type: 'sphere' }),
      () => (scene.sky = pick([...Object.keys(CSS), 0x336699, { top: 'red' }])),
      () => holdersIn(scene).forEach((node) => node.type === 'repeat' && (node.count = pick([0, 2, 3]))),
      () => holdersIn(scene).forEach((node) => node.type === 'repeat' && (node.spacing = pick([0.001, 1]))),
    ])()
  }
}

function attempt(work) {
  try {
    return work()
  } catch {
    return undefined
  }
}

test('after any edits, a patched scene equals a fresh check of the last right one', () => {
  const outcomes = { patched: 0, rebuilt: 0, wrong: 0 }
  for (let seed = 0; seed < 32; seed++) {
    const random = dice(seed)
    const options = { bakes: seed % 2 === 0, isCarried: seed % 3 === 0 }
    let scene = startingScene(seed)
    let lastRight = copy(scene)
    let live = build(scene, contextAt(0), options)
    for (let step = 1; step <= 40; step++) {
      const context = contextAt(step)
      if (random.chance(0.5)) scene = copy(scene)
      do edit(scene, random)
      while (random.chance(0.2))

      const fresh = attempt(() => build(scene, context, options))
      const isPatched = live.patch(scene, context)
      outcomes[isPatched ? 'patched' : fresh ? 'rebuilt' : 'wrong']++
      // One that was not patched must be as it was, whether or not the new scene is right.
      const expected = isPatched ? fresh : build(lastRight, context, options)
      expect(expected, `seed ${seed}, step ${step}`).toBeDefined()
      live.refresh(context)
      expect(stateOf(live), `seed ${seed}, step ${step}`).toEqual(stateOf(expected))
      const hasNewestNodes = live.bindings.shapes.every(
        ({ source }, id) => source === expected.bindings.shapes[id].source,
      )
      expect(hasNewestNodes || !isPatched, `seed ${seed}, step ${step}`).toBe(true)

      if (fresh && !isPatched) live = fresh
      if (fresh) lastRight = copy(scene)
      else scene = copy(lastRight)
    }
  }
  for (const count of Object.values(outcomes)) expect(count).toBeGreaterThan(100)
})
