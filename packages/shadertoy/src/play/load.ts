// Fetches the media that the user gave by URL.
import {
  CubeTexture,
  Data3DTexture,
  DataUtils,
  FileLoader,
  HalfFloatType,
  ImageLoader,
  RedFormat,
  RGBAFormat,
  RGFormat,
  Texture,
} from 'three'

const VOLUME_HEADER_BYTES = 20
const FLOAT_VOLUME = 10
const NOT_A_VOLUME = "It is not a whole volume in the site's format."

/** A file that arrived, but isn't what its channel needs. */
export class WrongFile extends Error {}

const loadImage = (url: string): Promise<HTMLImageElement> => new ImageLoader().loadAsync(url)

/** Given one URL, the other faces are where the site keeps them: `sky.jpg`, then `sky_1.jpg` to `sky_5.jpg`. */
async function loadCube(given: string | readonly string[], vflip: boolean): Promise<Texture> {
  // Turned upside down, the top and the bottom change places.
  const faces = vflip ? [0, 1, 3, 2, 4, 5] : [0, 1, 2, 3, 4, 5]
  const urlOf = (face: number): string => {
    if (typeof given !== 'string') return given[face]
    return face === 0 || /^(?:data|blob):/.test(given) ? given : given.replace(/(?:\.\w+)?(?:[?#].*)?$/, `_${face}$&`)
  }
  const images = await Promise.all(faces.map((face) => loadImage(urlOf(face))))
  const sides = new Set(images.flatMap(({ width, height }) => [width, height]))
  if (sides.size > 1) throw new WrongFile("A cube map's faces must be squares of one size.")
  return new CubeTexture(images)
}

/** The site's format: a signature, three sizes, the number of channels, a layout and a type, and then the texels. */
async function loadVolume(url: string): Promise<Texture> {
  const file = (await new FileLoader().setResponseType('arraybuffer').loadAsync(url)) as ArrayBuffer
  if (file.byteLength < VOLUME_HEADER_BYTES) throw new WrongFile(NOT_A_VOLUME)
  const header = new DataView(file)
  const [width, height, depth] = [4, 8, 12].map((offset) => header.getUint32(offset, true))
  const [channels, isFloat] = [header.getUint8(16), header.getUint16(18, true) === FLOAT_VOLUME]
  const count = width * height * depth * channels
  if (file.byteLength < VOLUME_HEADER_BYTES + count * (isFloat ? 4 : 1)) throw new WrongFile(NOT_A_VOLUME)
  const format = [RedFormat, RGFormat, undefined, RGBAFormat][channels - 1]
  if (!format) throw new WrongFile(`A volume has 1, 2 or 4 channels, not ${channels}.`)
  // Many phones can't filter 32-bit floats.
  const texels = isFloat
    ? Uint16Array.from(new Float32Array(file, VOLUME_HEADER_BYTES, count), (value) => DataUtils.toHalfFloat(value))
    : new Uint8Array(file, VOLUME_HEADER_BYTES, count)
  return Object.assign(new Data3DTexture(texels, width, height, depth), { format }, isFloat && { type: HalfFloatType })
}

export async function loadTexture(kind: string, urls: string | readonly string[], vflip: boolean): Promise<Texture> {
  if (kind === 'cubemap' || typeof urls !== 'string') return loadCube(urls, vflip)
  return kind === 'volume' ? loadVolume(urls) : new Texture(await loadImage(urls))
}
