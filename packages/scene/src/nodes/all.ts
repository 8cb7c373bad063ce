import { BASIC_NODES } from './basic.ts'
import { loadedNodes } from './loaded.ts'
import { intersect, subtract, union } from './operators/booleans.ts'
import { cloud } from './operators/cloud.ts'
import { morph } from './operators/morph.ts'
import { radial } from './operators/radial.ts'
import { repeat } from './operators/repeat.ts'
import { box } from './shapes/box.ts'
import { extrude } from './shapes/extrude.ts'
import { lathe } from './shapes/lathe.ts'
import { model } from './shapes/model.ts'
import { plane } from './shapes/plane.ts'
import { sphere } from './shapes/sphere.ts'
import { torus } from './shapes/torus.ts'
import { tube } from './shapes/tube.ts'

/** Every type of node. The tracer never imports this, which would put them all in every app's bundle. */
export const NODES = {
  sphere,
  box,
  torus,
  plane,
  union,
  subtract,
  intersect,
  repeat,
  ...BASIC_NODES,
  tube,
  radial,
  morph,
  cloud,
  extrude,
  lathe,
  model,
}

/** Lets `checkScene` take any node, with nothing fetched. */
export function loadAllNodes(): void {
  Object.assign(loadedNodes, NODES)
}
