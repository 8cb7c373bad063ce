import { unexpected } from '@raymarch-kit/scene'
import type { Medium } from './types.ts'
import { bufferNamed, type Input, isRecord } from './project.ts'
import { readSampler } from './read-sampler.ts'

const CUBE_FACES = 6

export function kindOf(medium: unknown, path: string): Input['kind'] {
  const fields = Object(medium) as Record<string, unknown>
  if (typeof medium === 'string' && medium) {
    if (/^data:video|\.(?:mp4|m4v|mov|webm|ogv)(?:$|[?#])/i.test(medium)) return 'video'
    return /\.bin(?:$|[?#])/i.test(medium) ? 'volume' : 'texture'
  }
  if (Array.isArray(medium) && medium.length === CUBE_FACES && medium.every((url) => typeof url === 'string')) {
    return 'cubemap'
  }
  if (fields.isTexture) return fields.isCubeTexture ? 'cubemap' : fields.isData3DTexture ? 'volume' : 'texture'
  if ('videoWidth' in fields) return 'video'
  if ('naturalWidth' in fields || 'getContext' in fields) return 'texture'
  throw unexpected(path, 'a URL, six URLs, an image, a video, a canvas or a texture', medium)
}

/** One entry of the `channels` option. */
export function readChannel(channel: unknown, path: string): Input {
  const hasSettings = isRecord(channel) && 'src' in channel
  const medium = hasSettings ? channel.src : channel
  const sampler = hasSettings ? readSampler(channel, path) : {}
  const buffer = typeof medium === 'string' && bufferNamed(medium)
  if (buffer) return { kind: 'buffer', name: buffer, sampler }
  if (medium === 'keyboard') return { kind: 'keyboard', name: medium, sampler }
  return { kind: kindOf(medium, path), name: path, medium: medium as Medium, sampler }
}
