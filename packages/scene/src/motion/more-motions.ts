// What `motionModule` fetches.
export { readAnchor } from './anchored.ts'
export { MOTIONS } from './index.ts'
export { mixInOklab } from './oklab.ts'
export { readUndeclared } from './undeclared.ts'
