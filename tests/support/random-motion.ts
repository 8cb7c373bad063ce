// Seeded scenes in which some of the values move, by every kind of motion.
import { keys, pointer, rate, type Scene, type SceneNode, spring, sum, wave } from 'raymarch-kit/scene'
import { randomScene } from './random-scene.ts'
import { type Dice, dice } from './random.ts'

/** Stays between `value` and a little more, so it suits whatever field took that. */
function around(random: Dice, value: number, depth: number): unknown {
  if (depth === 0) return value
  const { between, pick, chance } = random
  const inner = (): unknown => around(random, value * between(1, 1.1), depth - 1)
  return pick([
    () => wave({ from: inner(), to: inner(), period: between(1, 9), phase: between(-3, 3) }),
    () => sum({ of: [inner(), rate({ rate: 0.01, over: pick(['time', 'scroll'] as const), max: 0.05 })] }),
    () => spring({ to: inner(), stiffness: between(50, 300) }),
    () =>
      keys({
        keys: [
          [0, inner(), pick(['ease-in', 'steps(4)', 'cubic-bezier(0.2, 0, 0.4, 1)'])],
          [between(0.5, 4), inner()],
        ],
        over: pick(['time', 'scroll', 'pointerX', { scroll: '#story' }] as const),
        repeat: chance(0.5),
      }),
  ])()
}

function setMoving(random: Dice, node: Record<string, unknown>): SceneNode {
  const { chance, pick, triple } = random
  const move = (value: number): unknown => around(random, value, pick([0, 0, 1, 2]))
  const { position, color, blend, children } = node
  return {
    ...node,
    position: chance(0.1) ? spring({ to: pointer() }) : (position as number[] | undefined)?.map(move),
    color: chance(0.2) ? wave({ from: color ?? 'teal', to: triple(0, 1) }) : color,
    blend: typeof blend === 'number' ? move(blend) : blend,
    children: (children as Record<string, unknown>[] | undefined)?.map((child) => setMoving(random, child)),
  } as SceneNode
}

export function movingScene(seed: number): Scene {
  const scene = randomScene(seed)
  const random = dice(seed)
  const shapes = scene.shapes.map((node) => setMoving(random, node as Record<string, unknown>))
  return { ...scene, shapes, loop: random.chance(0.5) ? random.between(2, 10) : undefined }
}
