import { choice, color, NOT_NEGATIVE, number, POSITIVE, SHARE, tint, vector } from './parameter.ts'

/** How a surface looks. A node inherits each of these from its parent, and they mix where shapes blend. */
export const SURFACE = {
  color: color([0.7, 0.7, 0.72], 'The colour of the surface.'),
  specular: tint(0.4, "The highlight's strength or colour."),
  shininess: number(48, [1, 256], 'How tight the highlight is.', POSITIVE),
  highlight: choice(['blinn-phong', 'phong'], "The highlight's model."),
  emission: tint(0, 'Light that it gives off.'),
  reflection: number(0, [0, 1], 'The share that is a mirror.', SHARE),
  metalness: number(0, [0, 1], 'The share that is metal, tinted by `color`.', SHARE),
  glass: number(
    0,
    [0, 1],
    "The share that is glass. One unit of it, at the scene's scale, tints light to `color`.",
    SHARE,
  ),
  ior: number(1.45, [1, 2.5], "The glass's index of refraction.", { min: 1, max: 4 }),
  translucency: number(0, [0, 1], 'How waxy it is: light wraps around it and shines through.', SHARE),
  iridescence: number(0, [0, 1], 'The strength of a thin film on it.', SHARE),
  blendColor: color([0, 0, 0], 'A second colour, for `gradient` and `noise`.'),
  gradient: vector([0, 0, 0], "The share of `blendColor` is this vector's dot product with the world position."),
  gradientOffset: number(0, [-2, 2], 'Added to that share.'),
  noise: number(0, [0, 8], 'Mottles it with `blendColor`, at this many spots a unit.', NOT_NEGATIVE),
}
