// Reading and writing the uniforms that are the user's own, wherever a material keeps them.
import { isMotion } from '@raymarch-kit/scene'
import type { Color, ShaderMaterial } from 'three'
import { resolveColor } from './css-color.ts'

type Values = Record<string, unknown>
/** A ShadertoyMaterial keeps them in its options. The kit's other materials have none. */
type KitMaterial = ShaderMaterial & { options?: { uniforms?: Values } }

const DRIVEN = ['uTime', 'uResolution', 'uMouse', 'uScroll']

const isKitMaterial = (material: ShaderMaterial): material is KitMaterial & { drive: unknown } => 'drive' in material

export function readValues(material: ShaderMaterial): Values {
  if (isKitMaterial(material)) return material.options?.uniforms ?? {}
  const own = Object.entries(material.uniforms).filter(([name]) => !DRIVEN.includes(name))
  return Object.fromEntries(own.map(([name, { value }]) => [name, value]))
}

export function writeValues(material: ShaderMaterial, values: Values): void {
  if (Object.keys(values).length === 0) return
  if (isKitMaterial(material))
    material.options = { ...material.options, uniforms: { ...readValues(material), ...values } }
  else for (const name in values) material.uniforms[name].value = values[name]
}

/** Gives what a control holds the type of `original`, so that code which expects a Color or a Vector3 still finds one. */
export function inTypeOf(original: unknown, value: unknown): unknown {
  if (value === original || typeof original !== 'object' || isMotion(original)) return value
  if (Array.isArray(original)) return original.map((item, index) => inTypeOf(item, (value as unknown[])[index]))
  return typeof value === 'string'
    ? (resolveColor(value) ?? original)
    : (original as Color).clone().fromArray(value as number[])
}
