import { choice, NOT_NEGATIVE, number, other, type Parameter, POSITIVE } from '../parameter.ts'
import type { Anchor } from '../space/anchor.ts'

export const VIEWS = ['lit', 'rays', 'silhouette', 'normals', 'depth', 'occlusion', 'shadow', 'steps'] as const

export interface Backdrop {
  /** An image's URL. It covers the view, as CSS's `cover` does. */
  image?: string
  /** The element whose text is drawn where it stands: a CSS selector, the element or a ref. */
  text?: Anchor
}

export const SETTINGS = {
  view: choice(VIEWS, 'What to show.'),
  march: choice(['tuned', 'plain'], '`plain` turns every shortcut off.'),
  maxSteps: number(400, [1, 512], "A ray's step budget.", { min: 0, max: 4096 }),
  hitThreshold: number(0.1, [0.01, 8], 'How near counts as a hit, in pixels.', POSITIVE),
  far: number(
    100,
    [5, 200],
    "How far rays go. The default follows the scene's scale, and the distance to its target and shapes.",
    POSITIVE,
  ),
  pixelSize: number(1, [1, 8], 'Draws at a fraction of the resolution.', { min: 1, max: 64 }),
  exposure: number(1, [0, 4], 'Multiplies the light that leaves surfaces.', NOT_NEGATIVE),
  bloom: number(0, [0, 2], 'How much bright light glows.', NOT_NEGATIVE),
  grain: number(0, [0, 1], 'The strength of film grain.', NOT_NEGATIVE),
  vignette: number(0, [0, 1], 'How much the corners darken.', NOT_NEGATIVE),
  backdrop: {
    ...other<Backdrop | false | null>("An `image` and an element's `text` behind the shapes, for glass to bend.", {
      anyOf: [
        { enum: [false, null] },
        {
          type: 'object',
          properties: { image: { type: 'string' }, text: { type: 'string' } },
          additionalProperties: false,
        },
      ],
    }),
    isReadEachFrame: true,
  } as Parameter<Backdrop | false | null>,
  loop: {
    ...other<number>('Seconds after which its motions repeat: periods, and rates of angles, are rounded to fit.'),
    kind: 'number',
    slider: [1, 30],
    above: 0,
    optional: true,
    isFixed: true,
  } as Parameter<number>,
  toneMapping: choice(['renderer', 'none', 'neutral', 'aces', 'agx'], 'How bright light is brought into range.'),
  environment: other<'sky' | 'studio' | (string & {}) | { readonly isTexture: true }>(
    'What surfaces mirror: `"sky"`, `"studio"`, the URL of an `.hdr` or a texture.',
  ),
}
