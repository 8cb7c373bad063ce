// A host's shadow maps, read by three's own functions so that they fall on shapes just as on meshes.
import {
  BasicShadowMap,
  type LightShadow,
  Matrix4,
  PCFShadowMap,
  ShaderChunk,
  type Texture,
  VSMShadowMap,
  type WebGLRenderer,
} from 'three'
import type { Lamp } from './find-lights.ts'
import type { Declare } from './write-lights.ts'

type ShadowMapType = WebGLRenderer['shadowMap']['type']

const mapName = (index: number): string => `rmShadowMap${index}`

/** three's chunk, which has the function for point lights only if it is told that there is one. */
export function writeShadowFunctions(type: ShadowMapType, isDepthReversed: boolean): string {
  const names: Record<number, string> = { [BasicShadowMap]: 'BASIC', [VSMShadowMap]: 'VSM' }
  return [
    '#define USE_SHADOWMAP',
    `#define SHADOWMAP_TYPE_${names[type] ?? 'PCF'}`,
    isDepthReversed ? '#define USE_REVERSED_DEPTH_BUFFER' : '',
    '#define texture2D texture',
    '#define varying',
    ...['sampler2DShadow', 'samplerCubeShadow'].map((sampler) => `precision highp ${sampler};`),
    '#include <packing>',
    ShaderChunk.shadowmap_pars_fragment.replaceAll('NUM_POINT_LIGHT_SHADOWS', '1'),
    '#undef varying\n',
  ].join('\n')
}

/** Older releases of three pack every kind of map into a flat texture of colours. */
function samplerOf({ kind }: Lamp, type: ShadowMapType): string {
  if (!ShaderChunk.shadowmap_pars_fragment.includes('samplerCube')) return 'sampler2D'
  return `sampler${kind === 'point' ? 'Cube' : '2D'}${type === PCFShadowMap ? 'Shadow' : ''}`
}

function textureOf({ map }: LightShadow, type: ShadowMapType): Texture | null {
  if (!map) return null
  return (type === VSMShadowMap ? null : map.depthTexture) ?? (map.texture as Texture)
}

export const shadowMapUniforms = (lamps: readonly Lamp[], type: ShadowMapType): Record<string, Texture | null> =>
  Object.fromEntries(
    lamps.flatMap(({ light, hasMap }, index) => (hasMap ? [[mapName(index), textureOf(light.shadow, type)]] : [])),
  )

/** A map's declaration, and the share of its light that reaches the point `p` of a surface that faces `normal`. */
export function writeShadowMap(
  lamp: Lamp,
  index: number,
  type: ShadowMapType,
  origin: () => readonly number[],
  declare: Declare,
): { declaration: string; share: string } {
  const { shadow } = lamp.light
  const [toMap, shift] = [new Matrix4(), new Matrix4()]
  const matrix = (): number[] =>
    toMap.multiplyMatrices(shadow.matrix, shift.makeTranslation(...(origin() as [number, number, number]))).elements
  const columns = [0, 4, 8, 12].map((start) => declare('shadowColumn', () => matrix().slice(start, start + 4)))
  const place = `mat4(${columns.join(', ')}) * vec4(p + ${declare('normalBias', () => shadow.normalBias)} * normal, 1.0)`
  const args = [
    mapName(index),
    declare('mapSize', () => shadow.mapSize.toArray()),
    ...(['intensity', 'bias', 'radius'] as const).map((name) => declare(name, () => shadow[name])),
    place,
    ...(lamp.kind === 'point'
      ? (['near', 'far'] as const).map((name) => declare(name, () => shadow.camera[name]))
      : []),
  ]
  return {
    declaration: `uniform highp ${samplerOf(lamp, type)} ${mapName(index)};\n`,
    share: `${lamp.kind === 'point' ? 'getPointShadow' : 'getShadow'}(${args.join(', ')})`,
  }
}
