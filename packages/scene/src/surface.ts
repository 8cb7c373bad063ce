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

/** What a surface is made of. These mix where shapes blend. */
export const MATERIAL = {
  color: orWords(color([0.7, 0.7, 0.72], 'The colour of the surface. `"source"` keeps those of a logo.'), ['source']),
  specular: tint(0.4, "The highlight's strength or colour."),
  shininess: number(48, [1, 256], 'How tight the highlight is.', POSITIVE),
  highlight: choice(['blinn-phong', 'phong'], "The highlight's model."),
  emission: tint(0, 'Light that it gives off.'),
  reflection: number(0, [0, 1], 'The share that is a mirror.', SHARE),
  metalness: number(0, [0, 1], 'The share that is metal, tinted by `color`.', SHARE),
  roughness: optional(number(0, [0, 1], "Giving it selects three's physical model. It frosts glass.", SHARE)),
  clearcoat: number(0, [0, 1], 'With `roughness`, a clear varnish.', SHARE),
  anisotropy: number(0, [-1, 1], "With `roughness`, brushing around the node's y axis.", { min: -1, max: 1 }),
  dispersion: number(0, [0, 8], 'How far glass parts the colours.', NOT_NEGATIVE),
  glass: number(
    0,
    [0, 1],
    "The share that is glass. One unit of it, at the scene's scale, tints light to `color`.",
    SHARE,
  ),
  ior: number(1.45, [1, 2.5], "The glass's index of refraction.", { min: 1, max: 4 }),
  translucency: number(0, [0, 1], 'How waxy it is: light wraps around it and shines through.', SHARE),
  iridescence: number(0, [0, 1], 'The strength of a thin film on it.', SHARE),
  blendColor: color([0, 0, 0], 'A second colour, for `gradient`, `noise` and `motif`.'),
  gradient: vector([0, 0, 0], "The share of `blendColor` is this vector's dot product with the world position."),
  gradientOffset: number(0, [-2, 2], 'Added to that share.'),
  noise: number(0, [0, 8], 'Mottles it with `blendColor`, at this many spots a unit.', NOT_NEGATIVE),
}

/** What is drawn on a surface, in the space of the node that gives it. Only the colour that results is mixed. */
export const PATTERN = {
  space: choice(['world', 'own'], '`own` makes `gradient` and `noise` move with the node.'),
  motif: choice(['none', 'stripes', 'dots', 'grid', 'checker'], 'A pattern in `blendColor`.'),
  motifScale: number(0.25, [0.02, 1], "The size of the motif's cells.", POSITIVE),
  map: orWords(other<string | { readonly isTexture: true }>("An image's URL or a texture, laid over `color`."), [
    false,
  ]),
  mapScale: number(1, [0.1, 4], "The image's width.", POSITIVE),
}

/** How a surface looks. A node inherits each of these from its parent. */
export const SURFACE = { ...MATERIAL, ...PATTERN }
