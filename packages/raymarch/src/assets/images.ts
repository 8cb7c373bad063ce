// The assets of a surface's `map`.
import { type Drawing, rasterize, watchUrl } from '@raymarch-kit/field'
import { unexpected } from '@raymarch-kit/scene'
import { DataTexture, LinearFilter, SRGBColorSpace, type Texture } from 'three'
import { type Asset, ASSET_PATH, SharedAssets } from './asset.ts'
import { ownTextures } from './ImageLayers.ts'

/** The longest side at which an image is painted. A bitmap is never enlarged. */
const PAINTED_SIDE = { bitmap: 2048, vector: 1024 }

/** `flipY` puts the first row at the top. */
export function textureOf(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  flipY: boolean,
): Texture {
  const texture = new DataTexture(data, width, height)
  ownTextures.add(texture)
  return Object.assign(texture, { colorSpace: SRGBColorSpace, magFilter: LinearFilter, flipY, needsUpdate: true })
}

function paint(drawing: Drawing): Texture {
  const longest = Math.max(drawing.width, drawing.height)
  const scale = drawing.bitmap ? Math.min(1, PAINTED_SIDE.bitmap / longest) : PAINTED_SIDE.vector / longest
  // Rounding down leaves no clear row, which would show as a seam where the image repeats.
  const [width, height] = [drawing.width, drawing.height].map((side) => Math.max(1, Math.floor(side * scale + 1e-6)))
  return textureOf(rasterize(drawing, scale, { left: 0, top: 0, width, height }, ASSET_PATH), true)
}

function imageAt(url: string): Asset<Texture> {
  const watch = watchUrl(url, ASSET_PATH)
  let texture: Texture | undefined
  return {
    isVolatile: false,
    poll() {
      const drawing = texture ? undefined : watch()
      return drawing ? (texture = paint(drawing)) : texture
    },
  }
}

/** A texture that three is still loading counts as empty, since nothing would tell if it failed. */
function imageIn(texture: Texture): Asset<Texture> {
  const isReady = (): boolean => (texture.isRenderTargetTexture || texture.version > 0) && texture.width > 0
  return { isVolatile: true, poll: () => (isReady() ? texture : null) }
}

const shared = /* @__PURE__ */ new SharedAssets((source: string | Texture) =>
  typeof source === 'string' ? imageAt(source) : imageIn(source),
)

export function imageOf(input: unknown): Asset<Texture> {
  const given = Object(input) as object
  const isFlat =
    'isTexture' in given && !['isCubeTexture', 'isData3DTexture', 'isDataArrayTexture'].some((kind) => kind in given)
  if (!isFlat && !(typeof input === 'string' && input.trim())) {
    throw unexpected(ASSET_PATH, "an image's URL or a 2D texture", input)
  }
  return shared.of(input as string | Texture)
}
