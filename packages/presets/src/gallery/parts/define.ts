import {
  choice,
  color,
  type ColorValue,
  definePreset,
  type Fields,
  type Knob,
  orWords,
  other,
  type Parameter,
  type ParameterSet,
  type Preset,
  type Scene,
  SETTINGS,
} from '@raymarch-kit/scene'
import { createPalette, type Palette, THEMES, WHITE } from './palette.ts'

export type BrandKnobs = {
  readonly colors: Knob<string | number | readonly ColorValue[]>
  readonly theme: Parameter<(typeof THEMES)[number]>
  readonly loop: Parameter<number | false>
}

/** Its own knobs, and the seconds of its loop, or 0. */
type BuildValues<Knobs extends ParameterSet> = Required<Fields<Knobs>> & { readonly loop: number }

/** A preset that takes `colors`, `theme` and `loop` besides its own knobs. */
export function defineBranded<Knobs extends ParameterSet>(
  id: string,
  defaultColors: readonly string[],
  ownKnobs: Knobs,
  build: (palette: Palette, values: BuildValues<Knobs>) => Scene,
): Preset<BrandKnobs & Knobs> {
  const knobs: BrandKnobs & Knobs = {
    colors: {
      ...other('Up to three colours, the most important first.'),
      default: defaultColors,
      item: color(WHITE, 'One of them.'),
    },
    theme: choice(THEMES, "`auto` follows the page's `color-scheme`."),
    ...ownKnobs,
    loop: orWords(
      { ...SETTINGS.loop, slider: [4, 30], description: 'The seconds after which it repeats, as for a video.' },
      [false],
      false,
    ),
  }
  return definePreset(id, knobs, (values) => {
    const { colors, theme, loop } = values as Required<Fields<BrandKnobs>>
    const given = [colors].flat()
    const palette = createPalette(id, given.length > 0 ? given : defaultColors, theme)
    const scene = build(palette, { ...(values as Required<Fields<Knobs>>), loop: loop || 0 })
    return loop ? { ...scene, loop } : scene
  })
}
