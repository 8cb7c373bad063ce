import * as presets from 'raymarch-kit/presets'
import { parseScene, type Preset, type SceneFile } from 'raymarch-kit/scene'
import { blankScene, starterScene } from './starter.ts'

/** The knobs that all the gallery's presets share. */
export interface Branding {
  colors?: readonly string[]
  loop?: number
}

export interface Start {
  id: string
  create: (branding?: Branding) => SceneFile
}

const isBranded = ({ knobs }: Preset): number => Number('colors' in knobs)

/** What a new scene can start from. The gallery's presets come before those that teach. */
export const STARTS: readonly Start[] = [
  { id: 'blank', create: blankScene },
  { id: 'starter', create: starterScene },
  ...(Object.values(presets) as object[] as Preset[])
    .toSorted((first, second) => isBranded(second) - isBranded(first))
    .map((preset) => ({
      id: preset.id,
      create: (branding?: Branding) => parseScene(preset(isBranded(preset) ? { ...branding } : {})),
    })),
]
