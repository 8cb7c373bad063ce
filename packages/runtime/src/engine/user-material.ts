export { UserMaterial } from '@raymarch-kit/gpu'
// A module that reached only part of the engine would make bundlers cut the engine in two, which compresses worse.
export { Engine } from './Engine.ts'
