import {
  choice,
  color,
  type ColorValue,
  definePreset,
  type Fields,
  type Knob,
  other,
  type Parameter,
  type ParameterSet,
  type Preset,
  type Scene,
} from '@raymarch-kit/scene'
import { createPalette, type Palette, THEMES, WHITE } from './palette.ts'

export type BrandKnobs = {
  readonly colors: Knob<string | number | readonly ColorValue[]>
  readonly theme: Parameter<(typeof THEMES)[number]>
}

/** A preset that takes `colors` and `theme` besides its own knobs. */
export function defineBranded<Knobs extends ParameterSet>(
  id: string,
  defaultColors: readonly string[],
  ownKnobs: Knobs,
  build: (palette: Palette, values: Required<Fields<Knobs>>) => Scene,
): Preset<BrandKnobs & Knobs> {
  const knobs: BrandKnobs & Knobs = {
    colors: {
      ...other('Up to three colours, the most important first.'),
      default: defaultColors,
      item: color(WHITE, 'One of them.'),
    },
    theme: choice(THEMES, "`auto` follows the page's `color-scheme`."),
    ...ownKnobs,
  }
  return definePreset(id, knobs, (values) => {
    const { colors, theme } = values as Required<Fields<BrandKnobs>>
    const given = [colors].flat()
    return build(createPalette(id, given.length > 0 ? given : defaultColors, theme), values as Required<Fields<Knobs>>)
  })
}
