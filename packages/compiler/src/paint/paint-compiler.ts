// What compiles `paint` nodes, motifs and maps, as one module to fetch.
export { findPainting } from './Painting.ts'
export { writeDecoration } from './write-decoration.ts'
export { writeWithin } from './write-footprints.ts'
export { writePaint, writePainterCrowds } from './write-painters.ts'
export { writePaintFunctions } from './write-functions.ts'
