export { addBlockFiles, withBlocks } from './core-blocks.ts'
export * from './source/index.ts'
export { NODE_FILES } from './node-blocks.ts'
export { RARE_FILES } from './rare-blocks.ts'
