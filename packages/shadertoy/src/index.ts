export { ShadertoyMaterial } from './ShadertoyMaterial.ts'
export { type Project as ShadertoyProject, TAB_TITLES as SHADERTOY_TABS } from './read/project.ts'
export { readSource as readShadertoy } from './read/read-source.ts'
export type {
  Channel as ShadertoyChannel,
  Medium as ShadertoyMedium,
  ShadertoyExport,
  ShadertoyOptions,
  ShadertoySource,
  ShadertoyTabs,
} from './read/types.ts'
