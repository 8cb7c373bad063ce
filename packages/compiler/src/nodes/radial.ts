// A `radial` evaluates its child in a loop over the copies that can be nearest.
import { radial } from '@raymarch-kit/scene'
import type { NodeCompiler } from './node-code.ts'
import source from './radial.glsl'

/** For each axis: the swizzle that makes it z, and the one that puts it back. */
const SWIZZLES: Record<string, readonly [string, string]> = { x: ['yzx', 'zxy'], y: ['zxy', 'yzx'], z: ['xyz', 'xyz'] }

const compiler: NodeCompiler = {
  write(node, point, writeChild, { body, inputs, result }) {
    const [ring, strip, slab] = node.args!.map(inputs.of)
    const [there, back] = SWIZZLES[node.variant!]
    const around = `${point}.${there}`
    const facing = body.declare('vec2', 'facing', `rmRadialFacing(${around}, ${ring})`)
    const nearest = body.declare(result.name, 'nearest', result.empty)
    const rank = body.declare('float', 'rank', '0.0')
    body.loop(`${rank} < ${ring}.x`, () => {
      const turn = body.declare('mat2', 'turn', `rmRadialTurn(${facing}, ${rank}, ${ring})`)
      const intoCopy = (vector: string): string =>
        `vec3(${turn} * (${vector}).${there.slice(0, 2)}, (${vector}).${there[2]}).${back}`
      const copy = writeChild(body.declare('vec3', 'copy', intoCopy(point)), intoCopy)
      body.add(`${nearest} = ${result.join(nearest, copy)};`)
      const args = [rank, result.distanceOf(nearest), around, facing, ring, strip, slab]
      body.add(`${rank} = rmRadialNext(${args.join(', ')});`)
    })
    return nearest
  },
}

export const definitions = { radial }
export const blocks = [source]
export const compilers = { radial: compiler }
