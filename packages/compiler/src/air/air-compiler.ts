// Clouds and light shafts, as one module to fetch.
import { cloud, ValueError } from '@raymarch-kit/scene'
import type { NodeCompiler } from '../nodes/node-code.ts'
import billows from './billows.glsl'

export { buildAir } from './build-air.ts'
export { airLook } from './write-air.ts'

const compiler: NodeCompiler = {
  build(node, _field, { plan }) {
    if (plan.clouds.includes(node)) return
    throw new ValueError(node.path, 'a cloud has no surface to blend, carve or change: put those nodes inside it')
  },
}

export const definitions = { cloud }
export const blocks = [billows]
export const compilers = { cloud: compiler }
