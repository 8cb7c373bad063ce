// What things are called, for someone who has never seen a shader. Whatever isn't listed goes by its own name.
import {
  AlignVerticalSpaceAround,
  Blend,
  Box,
  Boxes,
  CircleDashed,
  Circle,
  Cloud,
  Code,
  Cone,
  Cylinder,
  Diamond,
  Egg,
  Expand,
  FlipHorizontal2,
  Grid3x3,
  Group,
  Hexagon,
  Image,
  LampCeiling,
  Lightbulb,
  type LucideIcon,
  Package,
  Paintbrush,
  Pill,
  Redo,
  RefreshCw,
  Shapes,
  Shuffle,
  Spline,
  Square,
  SquaresIntersect,
  SquaresSubtract,
  Sun,
  SunDim,
  Tornado,
  Torus,
  Type,
  Waves,
  Wine,
} from 'lucide-react'
import { declarations } from 'raymarch-kit/scene'
import type { TreeNode } from './address.ts'

export interface Kind {
  label: string
  icon: LucideIcon
}

/** `lineHeight` gives "Line height". */
export function plainName(name: string): string {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  return words[0].toUpperCase() + words.slice(1)
}

const KINDS: Record<string, [LucideIcon, string?] | undefined> = {
  sphere: [Circle],
  box: [Box],
  torus: [Torus, 'Ring'],
  plane: [Square, 'Floor'],
  capsule: [Pill],
  cylinder: [Cylinder],
  cone: [Cone],
  octahedron: [Diamond],
  ellipsoid: [Egg],
  prism: [Hexagon],
  tube: [Spline],
  lathe: [Wine],
  glsl: [Code, 'GLSL shape'],
  extrude: [Type, 'Text'],
  model: [Package],
  union: [Group, 'Group'],
  subtract: [SquaresSubtract, 'Carve'],
  intersect: [SquaresIntersect, 'Overlap'],
  paint: [Paintbrush],
  repeat: [Grid3x3],
  radial: [RefreshCw, 'Repeat around'],
  mirror: [FlipHorizontal2],
  twist: [Tornado],
  bend: [Redo],
  displace: [Waves, 'Bumps'],
  shell: [CircleDashed, 'Hollow'],
  inflate: [Expand],
  stretch: [AlignVerticalSpaceAround],
  morph: [Shuffle],
  cloud: [Cloud],
  directional: [Sun, 'Sun'],
  point: [Lightbulb, 'Lamp'],
  spot: [LampCeiling, 'Spotlight'],
}

/** Of a node or a light. */
export function kindOf({ type, blend, svg, url, path, shadow }: TreeNode): Kind {
  if (type === 'directional' && shadow === false) return { label: 'Fill light', icon: SunDim }
  if (type === 'union' && blend) return { label: 'Blend', icon: Blend }
  if (type === 'extrude' && (svg ?? url ?? path)) return { label: 'Logo', icon: Image }
  const fallback = type in declarations.lights ? Lightbulb : declarations.nodes[type].role === 'shape' ? Shapes : Boxes
  const [icon = fallback, label = plainName(type)] = KINDS[type] ?? []
  return { label, icon }
}

export const nameOf = (node: TreeNode): string =>
  node.name || (typeof node.text === 'string' && node.text.trim().slice(0, 40)) || kindOf(node).label

export const MOTION_LABELS: Record<string, string | undefined> = {
  wave: 'Swing to and fro',
  rate: 'Spin or drift',
  keys: 'Keyframes',
  pointer: 'Follow the pointer',
  spring: 'Spring',
  sum: 'Add motions up',
}

/** By a field's name, or by its owner's and its own where that means something else. */
const FIELD_LABELS: Record<string, string | undefined> = {
  color: 'Colour',
  blendColor: 'Second colour',
  emission: 'Glow',
  specular: 'Highlight',
  shininess: 'Gloss',
  highlight: 'Highlight model',
  reflection: 'Mirror',
  metalness: 'Metal',
  clearcoat: 'Varnish',
  anisotropy: 'Brushing',
  dispersion: 'Rainbow',
  ior: 'Refraction',
  translucency: 'Wax',
  iridescence: 'Oil film',
  noise: 'Mottling',
  gradientOffset: 'Gradient shift',
  space: 'Fixed to',
  motif: 'Pattern',
  motifScale: 'Pattern size',
  map: 'Picture',
  mapScale: 'Picture size',
  round: 'Rounding',
  join: 'Seam',
  svg: 'SVG',
  url: 'File',
  anchor: 'Page element',
  inner: 'Star notch',
  'torus.tube': 'Thickness',
  'morph.at': 'Progress',
  'twist.rate': 'Amount',
  'bend.rate': 'Amount',
  by: 'Amount',
  amplitude: 'Depth',
  fov: 'Field of view',
  target: 'Looks at',
  orthographic: 'No perspective',
  minAspect: 'Keep in view',
  alignX: 'Place across',
  alignY: 'Place up',
  aperture: 'Focus blur',
  focus: 'Focus distance',
  controls: 'Visitors orbit',
  intensity: 'Brightness',
  shadow: 'Shadow edge',
  penumbra: 'Soft edge',
  'directional.position': 'Shines from',
  ambient: 'Sky light',
  transparent: 'Show the page',
  'fog.density': 'Thickness',
  shafts: 'Light shafts',
  environment: 'Reflections',
  toneMapping: 'Film response',
  'backdrop.text': 'Page element',
  period: 'Seconds',
  phase: 'Head start',
  'rate.rate': 'Speed',
  over: 'Follows',
  min: 'Lowest',
  max: 'Highest',
}

export const fieldLabel = (owner: string, name: string): string =>
  FIELD_LABELS[`${owner}.${name}`] ?? FIELD_LABELS[name] ?? plainName(name)
