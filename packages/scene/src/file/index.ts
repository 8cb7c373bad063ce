// What the panel and the tools take from the file's code.
export { enclose } from './layout.ts'
export { fieldName, stringLiteral } from './literals.ts'
export * from './parts.ts'
export { stringifyScene } from './stringify.ts'
export { describeLiveObject, isPlainObject, numbersOf } from './to-json.ts'
