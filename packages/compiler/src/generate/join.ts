import type { Scope } from './scope.ts'

/** Joins `next` to the variable `chain`. A `profile` shapes the joint as `rmJoint` does, while surfaces mix as in any blend. */
export function writeJoin(
  { result, body }: Pick<Scope, 'result' | 'body'>,
  chain: string,
  next: string,
  blend?: string,
  profile?: string,
): void {
  if (!profile) return body.add(`${chain} = ${result.join(chain, next, blend)};`)
  const other = body.declare(result.name, 'next', next)
  const joint = body.declare(
    'float',
    'joint',
    `rmJoint(${result.distanceOf(chain)}, ${result.distanceOf(other)}, ${blend}, ${profile})`,
  )
  body.add(`${chain} = ${result.join(chain, other, blend)}; ${result.distanceOf(chain)} = ${joint};`)
}
