import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  ShaderChunk,
  type ToneMapping,
} from 'three'

const BY_NAME: Record<string, ToneMapping | undefined> = {
  neutral: NeutralToneMapping,
  aces: ACESFilmicToneMapping,
  agx: AgXToneMapping,
}

/** GLSL for the scene's own tone mapping, or else the renderer's, which like three's applies only to the screen. */
export function toneMapSource(chosen: string, renderers: ToneMapping): string | undefined {
  const functions: Record<number, string | undefined> = {
    [LinearToneMapping]: 'Linear',
    [ReinhardToneMapping]: 'Reinhard',
    [CineonToneMapping]: 'Cineon',
    [ACESFilmicToneMapping]: 'ACESFilmic',
    [AgXToneMapping]: 'AgX',
    [NeutralToneMapping]: 'Neutral',
  }
  const isRenderers = chosen === 'renderer'
  const name = functions[(isRenderers ? renderers : BY_NAME[chosen]) ?? -1]
  if (!name) return undefined
  return `${ShaderChunk.tonemapping_pars_fragment}
uniform bool rmIsToScreen;
vec3 rmToneMap(vec3 light) { return ${isRenderers ? '!rmIsToScreen ? light : ' : ''}${name}ToneMapping(light); }`
}
