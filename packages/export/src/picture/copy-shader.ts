// An export's own copy of a material that is no scene. A canvas may be drawing the original meanwhile.
import { createDriverUniforms, isDrivable } from '@raymarch-kit/gpu'
import type { IUniform, ShaderMaterial, Vector4 } from 'three'

/** A viewport moves a shader's varyings to a tile, but `gl_FragCoord` would start from 0 in each. */
const SHIFT_PIXELS = 'uniform highp vec4 rmTileOrigin;\n#define gl_FragCoord (gl_FragCoord + rmTileOrigin)\n'

/** `written` names the uniforms that the export will set, besides the driver's. */
export function copyShader(original: ShaderMaterial, written: readonly string[]): ShaderMaterial {
  if (isDrivable(original)) return original.clone()
  // The rest stay shared, since the user's hooks may set them. three's `clone` would lose those hooks.
  const uniforms = { ...original.uniforms }
  for (const name of [...Object.keys(createDriverUniforms()), ...written]) {
    const value = uniforms[name]?.value as Partial<Vector4> | undefined
    if (name in uniforms) uniforms[name] = { value: value?.x === undefined ? value : value.clone!() }
  }
  return Object.assign(Object.create(Object.getPrototypeOf(original) as object) as object, original, { uniforms })
}

/** Has a copy count its pixels from `origin`. */
export function shiftPixels(copy: ShaderMaterial, origin: IUniform<Vector4>): void {
  const ownHook = copy.onBeforeCompile.bind(copy)
  copy.onBeforeCompile = (program, renderer) => {
    ownHook(program, renderer)
    program.fragmentShader = SHIFT_PIXELS + program.fragmentShader
    program.uniforms.rmTileOrigin = origin
  }
}
