import { bend } from './operators/bend.ts'
import { displace } from './operators/displace.ts'
import { inflate } from './operators/inflate.ts'
import { mirror } from './operators/mirror.ts'
import { paint } from './operators/paint.ts'
import { shell } from './operators/shell.ts'
import { stretch } from './operators/stretch.ts'
import { twist } from './operators/twist.ts'
import { capsule } from './shapes/capsule.ts'
import { cone } from './shapes/cone.ts'
import { cylinder } from './shapes/cylinder.ts'
import { ellipsoid } from './shapes/ellipsoid.ts'
import { glsl } from './shapes/glsl.ts'
import { octahedron } from './shapes/octahedron.ts'
import { prism } from './shapes/prism.ts'

/** The small nodes that only some scenes have. They are fetched together. */
export const BASIC_NODES = {
  capsule,
  cylinder,
  cone,
  octahedron,
  ellipsoid,
  prism,
  glsl,
  mirror,
  twist,
  bend,
  displace,
  shell,
  inflate,
  stretch,
  paint,
}
