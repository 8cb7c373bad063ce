// Dual contouring with a vertex for each patch of surface in a cell, and a polygon around each edge that is crossed. The
// mesh is closed and manifold whatever the field is.
import { partOf, type Progress } from '../progress.ts'
import { Crossings } from './Crossings.ts'
import { forEachIndex, type Solid } from './lattice.ts'
import { MeshBuffers } from './MeshBuffers.ts'
import { Patches } from './Patches.ts'
import { Polygons } from './Polygons.ts'
import { SurfaceCells } from './SurfaceCells.ts'

export async function contour(solid: Solid, progress: Progress): Promise<MeshBuffers> {
  const cells = new SurfaceCells(solid)
  await cells.find(partOf(progress, 0, 0.35))
  const crossings = new Crossings(solid, cells)
  await crossings.find(partOf(progress, 0.35, 0.8))
  // Creases add a few vertices to the one of each cell.
  const mesh = new MeshBuffers(1.1 * cells.keys.length)
  const patches = new Patches(crossings, mesh)
  await patches.place(solid, cells)
  progress(0.9)
  const polygons = new Polygons(cells, crossings, patches, mesh)
  await forEachIndex(solid, crossings.count, (crossing) => polygons.addAround(crossing))
  return mesh
}
