export { ShadertoyMaterial } from './ShadertoyMaterial.ts'
export type {
  Channel as ShadertoyChannel,
  Medium as ShadertoyMedium,
  ShadertoyExport,
  ShadertoyOptions,
  ShadertoySource,
  ShadertoyTabs,
} from './read/types.ts'
