// A node is listed in all.ts or basic.ts, and named in loaded.ts. One that is fetched by itself is exported here too.
export { loadAllNodes, NODES } from './all.ts'
export { BASIC_NODES } from './basic.ts'
export { definitionOf, loadedNodes } from './loaded.ts'
