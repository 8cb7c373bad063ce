// Checked scene → plan → program → GLSL, by pure functions. `buildProgram` does the first two steps.
export { generateShaders } from './generate/generate.ts'
export { floatConstants, SAMPLING, shader } from './generate/shader.ts'
export { fitGrid, type Grid, type GridSize } from './plan/grid.ts'
export { type Bindings, buildProgram, type ProgramOptions } from './program/build.ts'
export type { Slot } from './program/crowds.ts'
export { type Constants, layOut, RECORDS_PER_ROW } from './program/layout.ts'
export { type Program, structureKey } from './program/Program.ts'
