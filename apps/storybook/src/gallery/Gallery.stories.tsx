import type { Meta, StoryObj } from '@storybook/react-vite'
import * as presets from 'raymarch-kit/presets'
import { Overview } from './Overview.tsx'
import { PresetPage } from './PresetPage.tsx'

export default { title: 'Gallery' } satisfies Meta

function story<Knobs extends presets.Preset['knobs']>(preset: presets.Preset<Knobs>, about: string): StoryObj {
  return { render: () => <PresetPage preset={preset as unknown as presets.Preset} about={about} /> }
}

export const AllPresets: StoryObj = { render: () => <Overview /> }

export const Morph = story(
  presets.morph,
  'Keyframes take a morph node from your logo to a flower, a cube and a ring. Type a word into text, or paste an SVG into logo.',
)
export const Ribbons = story(
  presets.ribbons,
  'A glsl node twists three strips around a waving line, and fades each from one of your colours to the next.',
)
export const Wake = story(
  presets.wake,
  'Move the pointer over it. One spring carries the pearl, its lamp and the uniform that bends the ridges.',
)
export const Cumulus = story(
  presets.cumulus,
  'Four spheres in a cloud. The shafts are the light of a lamp behind them, which falls between rods onto a wall.',
)
export const Balloon = story(
  presets.balloon,
  'A flat extrusion, inflated. Type a word into text, or paste an SVG into logo.',
)
export const Keycap = story(
  presets.keycap,
  'Rows of one repeated box. The camera stands still, so only the key that moves is traced. Type a letter into text, or paste an SVG into logo.',
)
export const Coil = story(
  presets.coil,
  'One disc in a radial node, with a gradient in its own space and a lamp near the hub.',
)
export const Frost = story(
  presets.frost,
  'Rough glass blurs the balls and the wall behind it. Type a word into text, or paste an SVG into logo.',
)
export const Neon = story(
  presets.neon,
  'A tube along the outline of an extrusion, with bloom. Type a word into text, or paste an SVG into logo.',
)
export const Dew = story(
  presets.dew,
  "Three glass balls on a torus. The camera's aperture keeps them sharp, and softens the glowing spheres far behind.",
)
export const Lava = story(
  presets.lava,
  'Eight spheres in one smooth union, made of translucent wax and lit from below.',
)
export const Chrome = story(
  presets.chrome,
  'A torus displaced by drifting noise. Its colours are lamps in the studio that it mirrors.',
)
export const Pebbles = story(
  presets.pebbles,
  'Three squashed spheres of glass. They bend what is behind them, and tint it and their shadows by their thickness.',
)
export const Clay = story(
  presets.clay,
  'Matte shapes under one soft light. The arch is a capsule with three boxes carved out of it.',
)
export const Gyroid = story(presets.gyroid, 'A glsl node of two lines cuts an endless minimal surface to a ball.')
export const Dunes = story(
  presets.dunes,
  'A height field under a low sun. Fog gives it depth, and the sky is left for text.',
)
export const Colonnade = story(presets.colonnade, 'One wall, with a repeated rounded box carved out of it.')
export const Tunnel = story(presets.tunnel, 'One torus, repeated toward the camera. A headline goes in the opening.')
export const Tiles = story(
  presets.tiles,
  "One rounded box, repeated. The repeat's wave lifts each copy, and a gradient colours it by height.",
)
export const Bubbles = story(presets.bubbles, 'Glass that bends no light, under an iridescent film.')
export const Silk = story(presets.silk, 'A folded sheet between two lamps. Its highlights follow the pointer.')
export const Gyroscope = story(presets.gyroscope, 'Three metal rings and a glossy ball, in the studio.')
export const Planet = story(presets.planet, 'One large sphere, lit from behind. Its atmosphere is the glow.')
export const Strata = story(
  presets.strata,
  'Seven sheets with wandering holes, each casting a soft shadow on the next.',
)
