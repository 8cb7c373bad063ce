// A node is listed in all.ts or basic.ts, and named in loaded.ts. One that is fetched by itself is exported here too.
export { loadAllNodes, NODES } from './all.ts'
export { BASIC_NODES } from './basic.ts'
export { definitionOf, loadedNodes } from './loaded.ts'
export * from './operators/morph.ts'
export { radial } from './operators/radial.ts'
export type { Ball, Piece } from './shapes/spline.ts'
export { piecesOf, tube } from './shapes/tube.ts'
export { JOINS } from './operators/booleans.ts'
