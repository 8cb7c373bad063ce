// What the panel and the tools take from the file's code.
export * from './layout.ts'
export * from './parts.ts'
export { stringifyScene } from './stringify.ts'
export { describeLiveObject, isPlainObject, numbersOf } from './to-json.ts'
