// The fields of a scene besides its shapes.
import {
  choice,
  color,
  NOT_NEGATIVE,
  number,
  optional,
  orWords,
  other,
  POSITIVE,
  SHARE,
  tint,
  vector,
} from './parameter.ts'

export const CAMERA = {
  position: vector([2.2, 2, 4.6], 'Where the eye is.'),
  target: vector([0, 0.6, 0], 'What it looks at.'),
  fov: number(40, [10, 120], 'The vertical field of view, in degrees.', { min: 0.1, max: 179 }),
  minAspect: number(0, [0, 2], 'On a canvas narrower than this, the view widens to keep its sides.', NOT_NEGATIVE),
  alignX: number(0, [-1, 1], 'Where the view sits on a canvas wider than `minAspect`: −1 is left, 1 right.'),
  alignY: number(0, [-1, 1], 'Where it sits on a narrower one: −1 is the bottom, 1 the top.'),
  controls: choice([false, true], 'Drag to orbit; wheel or pinch to zoom.'),
}

const LIGHT = {
  color: color([1, 0.96, 0.9], "The light's colour."),
  intensity: number(1, [0, 8], 'Multiplies the colour.', NOT_NEGATIVE),
  shadow: orWords(number(8, [1, 64], "The soft shadow's k: 4 is soft, 32 sharp.", POSITIVE), ['hard', false]),
  bias: number(0.002, [0, 0.02], 'How far off the surface a shadow ray starts.', NOT_NEGATIVE),
}

export const LIGHTS = {
  directional: {
    position: vector([-0.55, 0.75, 0.5], 'The direction that it shines from.'),
    range: number(12, [1, 50], 'How far shadows reach.', POSITIVE),
    ...LIGHT,
  },
  point: {
    position: vector([2, 3, 2], 'Where it is.'),
    range: number(20, [1, 100], 'The distance at which it has faded.', POSITIVE),
    falloff: orWords(
      vector([1, 0, 0], 'How it fades: by a curve fitted to `range`, or by three coefficients.', NOT_NEGATIVE),
      ['polynomial', 'windowed', 'none'],
      'polynomial',
    ),
    ...LIGHT,
  },
}

export const SKY = {
  top: color([0.22, 0.42, 0.82], 'The colour straight up.'),
  horizon: color([0.8, 0.85, 0.93], 'The colour at the horizon.'),
  bottom: optional(
    color([0.8, 0.85, 0.93], "The colour straight down, which shows in fog. By default, the horizon's."),
  ),
  ambient: tint([0.27, 0.31, 0.39], 'The light that the sky sheds.'),
  transparent: choice([false, true], 'Shows the page in its place.'),
}

export const FOG = {
  density: number(0, [0, 0.05], 'The sky covers 1 − exp(−density × distance²).', NOT_NEGATIVE),
}

export const OCCLUSION = {
  start: number(0.08, [0, 0.5], 'The lowest of five heights that are sampled.', NOT_NEGATIVE),
  spacing: number(0.12, [0, 0.3], 'The gap between them.', NOT_NEGATIVE),
  decay: number(0.7, [0, 1], 'How much less each counts than the one below.', SHARE),
  strength: number(1.1, [0, 6], 'How dark it gets.', NOT_NEGATIVE),
  darkest: number(0.2, [0, 1], 'The share of sky light that always gets through.', SHARE),
  direct: number(0, [0, 1], 'The share that also falls on direct light.', SHARE),
}

export const GLOW = {
  color: color([1, 1, 1], 'The colour of a halo around the shapes.'),
  radius: number(0.3, [0.01, 1], 'How far it reaches.', POSITIVE),
}

export const VIEWS = ['lit', 'rays', 'silhouette', 'normals', 'depth', 'occlusion', 'shadow', 'steps'] as const

export const SETTINGS = {
  view: choice(VIEWS, 'What to show.'),
  march: choice(['tuned', 'plain'], '`plain` turns every shortcut off.'),
  maxSteps: number(400, [1, 512], "A ray's step budget.", { min: 0, max: 4096 }),
  hitThreshold: number(0.1, [0.01, 8], 'How near counts as a hit, in pixels.', POSITIVE),
  far: number(100, [5, 200], 'How far rays go.', POSITIVE),
  pixelSize: number(1, [1, 8], 'Draws at a fraction of the resolution.', { min: 1, max: 64 }),
  exposure: number(1, [0, 4], 'Multiplies the light that leaves surfaces.', NOT_NEGATIVE),
  toneMapping: choice(['renderer', 'none', 'neutral', 'aces', 'agx'], 'How bright light is brought into range.'),
  environment: other<'sky' | 'studio' | { readonly isTexture: true }>(
    'What mirrors, metal and glass show: `"sky"`, `"studio"` or an equirectangular texture.',
  ),
}
