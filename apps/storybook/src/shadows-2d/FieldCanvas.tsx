import { type ReactNode, useEffect, useMemo } from 'react'
import { RaymarchCanvas, type RaymarchCanvasProps } from 'raymarch-kit'
import { DistanceField, type Drawing, FIELD_GLSL } from 'raymarch-kit/three'
import { ShaderMaterial } from 'three'
import view from './view.glsl'

export interface FieldCanvasProps extends RaymarchCanvasProps {
  source: Drawing
  shader: string
}

/** Runs a lesson's own shader on the kit's distance field. */
export function FieldCanvas({ source, shader, uniforms, ...props }: FieldCanvasProps): ReactNode {
  const [field, material] = useMemo(() => {
    const made = new DistanceField()
    const fragmentShader = [FIELD_GLSL, view, shader].join('\n')
    return [made, new ShaderMaterial({ fragmentShader, uniforms: { ...made.uniforms } })] as const
  }, [shader])
  useEffect(() => field.update(source, () => 1), [field, source])
  useEffect(
    () => () => {
      field.dispose()
      material.dispose()
    },
    [field, material],
  )
  const values = { uSourceSize: [source.width, source.height], ...uniforms }
  return <RaymarchCanvas material={material} uniforms={values} {...props} />
}
