// Motions that are kept in variables fit their fields, and no others. `tsc` checks this file, and nothing runs it.
import { keys, pointer, rate, type Scene, spring, sum, wave } from 'raymarch-kit/scene'

const bob = wave({ from: 0.5, to: 1 })
const drift = sum({ of: [rate({ rate: [1, 0, 0] }), [0, bob, 0]] })
const blush = keys({
  keys: [
    [0, 'red', 'ease'],
    [1, 0x0000ff],
  ],
  over: { scroll: '#story' },
})
const chase = spring({ to: pointer() })
export const scene: Scene = {
  shapes: [
    { type: 'sphere', radius: bob, position: drift, color: blush, scale: bob },
    { type: 'box', position: chase, rotation: [0, rate({ rate: wave({ from: 0, to: 1 }) }), 0] },
  ],
}

export const wrong: Scene['shapes'] = [
  // @ts-expect-error A colour is no radius.
  { type: 'sphere', radius: blush },
  // @ts-expect-error Nor is a number a position.
  { type: 'sphere', position: bob },
  // @ts-expect-error Nor is a vector a radius.
  { type: 'sphere', radius: drift },
  // @ts-expect-error The field is `period`.
  { type: 'sphere', radius: wave({ from: 1, to: 2, seconds: 3 }) },
  { type: 'sphere', radius: wave({ from: 1, to: ({ scroll }) => 1 + scroll }) },
]
