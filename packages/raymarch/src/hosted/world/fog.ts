// A host's fog, as hosted.glsl takes it.
import { Color, type Fog, type FogExp2, LinearSRGBColorSpace, SRGBColorSpace } from 'three'

export interface FogUniforms {
  /** In the colour space that is drawn in, where three mixes it too. */
  rmFogColor: readonly number[]
  /** Where it starts and is complete, and its density. Each kind leaves the other's out of reach. */
  rmFogReach: readonly number[]
}

const BEYOND_REACH = [1e30, 2e30]

export function fogUniforms(fog: Fog | FogExp2 | null | undefined, isForScreen: boolean): FogUniforms {
  const { r, g, b } = (fog?.color ?? new Color()).getRGB(
    new Color(),
    isForScreen ? SRGBColorSpace : LinearSRGBColorSpace,
  )
  const rmFogReach = fog && 'near' in fog ? [fog.near, fog.far, 0] : [...BEYOND_REACH, fog?.density ?? 0]
  return { rmFogColor: [r, g, b], rmFogReach }
}
