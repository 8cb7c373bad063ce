// A scene in the fragment of an address, which no server sees: `#name=Lava&scene=…&v=1`. `scene` is the scene's file,
// packed with zlib and written in base64url. zlib's checksum tells a link that was cut or changed.
import { parseScene, type Scene, type SceneFile, stringifyScene } from 'raymarch-kit/scene'

export interface NamedScene {
  readonly name: string
  readonly scene: SceneFile
}

const LINK_VERSION = 1
/** Firefox refuses an address of much more. */
export const LONGEST_LINK = 1_000_000
export const MOST_UNPACKED_BYTES = 8_000_000
/** A piece unpacks in one go, to as much as a thousand times its size. */
const PIECE_BYTES = 1024

const DAMAGED = 'It is cut short or damaged. Ask for the whole link again, or for the scene file'
const TOO_LARGE = 'This scene is too large for a link. Send its scene file'

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')

const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0))

/** The fragment that opens this scene, with its `#`. The version is last, since chat apps drop a `-` or `_` at the end. */
export async function writeLink(name: string, scene: Scene): Promise<string> {
  const file = new Blob([stringifyScene(scene)])
  if (file.size > MOST_UNPACKED_BYTES) throw new Error(TOO_LARGE)
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream('deflate'))).bytes()
  const link = `#${new URLSearchParams({ name, scene: toBase64Url(packed), v: String(LINK_VERSION) })}`
  if (link.length > LONGEST_LINK) throw new Error(TOO_LARGE)
  return link
}

/** Gives nothing for data that unpacks past the limit, and stops there. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<Blob | undefined> {
  let offset = 0
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) =>
      offset < packed.length ? stream.enqueue(packed.subarray(offset, (offset += PIECE_BYTES))) : stream.close(),
  })
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader()
  const parts: BlobPart[] = []
  for (let size = 0; size <= MOST_UNPACKED_BYTES;) {
    const { value } = await reader.read()
    if (!value) return new Blob(parts)
    parts.push(value)
    size += value.length
  }
  await reader.cancel()
  return undefined
}

export const isLink = (fragment: string): boolean => /^#(name|scene)=/.test(fragment)

/** Throws a sentence that says what is wrong with the link. It runs nothing and fetches nothing. */
export async function readLink(fragment: string): Promise<NamedScene> {
  if (fragment.length > 2 * LONGEST_LINK) throw new Error(`It is longer than ${LONGEST_LINK} characters`)
  // A link that was copied out of HTML has its ampersands escaped.
  const fields = new URLSearchParams(fragment.slice(1).replaceAll('&amp;', '&'))
  const version = Number.parseInt(fields.get('v') ?? '')
  if (version > LINK_VERSION) throw new Error(`It is of version ${version}, which needs a later release of the Studio`)
  // Mail breaks long lines.
  const packed = (fields.get('scene') ?? '').replaceAll(/\s/g, '')
  let file: Blob | undefined
  try {
    file = await unpack(fromBase64Url(packed))
  } catch {
    throw new Error(DAMAGED)
  }
  if (!file)
    throw new Error(`It unpacks to more than ${MOST_UNPACKED_BYTES / 1e6} MB, which is the most that a link may`)
  return { name: fields.get('name') ?? '', scene: parseScene(await file.text()) }
}
