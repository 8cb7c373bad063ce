// Checked scene → plan → program → GLSL, by pure functions. `buildProgram` does the first two steps.
export * from './generate/generate.ts'
export * from './generate/shader.ts'
export { fitGrid, type Grid, type GridSize } from './plan/grid.ts'
export * from './program/build.ts'
export type { Slot } from './program/crowds.ts'
export * from './program/layout.ts'
export { type Program, structureKey, type UserCode } from './program/Program.ts'
