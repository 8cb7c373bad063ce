// What compiles crowds, as one module to fetch.
export { writeCrowdFunctions, writeCrowds } from './generate/crowds.ts'
export { default as pruneSource } from './glsl/prune.glsl'
export { buildCrowd, buildRecords, layOutCrowds } from './program/crowds.ts'
