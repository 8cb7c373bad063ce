// What `motionModule` fetches.
export { MOTIONS } from './index.ts'
export { mixInOklab } from './oklab.ts'
export { readUndeclared } from './undeclared.ts'
