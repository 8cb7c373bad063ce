// What drawing a scene would do that its reader should agree to first: run GLSL, and fetch URLs.
import * as presets from 'raymarch-kit/presets'
import type { Scene } from 'raymarch-kit/scene'

export interface Permissions {
  /** The GLSL that is no preset's own. */
  readonly shaders: readonly string[]
  readonly urls: readonly string[]
}

/** The fields that take a URL, each with the words that it takes besides. */
export const URL_FIELDS: Readonly<Record<string, readonly string[]>> = {
  url: [],
  map: [],
  image: [],
  environment: ['sky', 'studio'],
}
/** A `.glb` starts with a header, and then the length and the type of its JSON. */
const GLB = { signature: 'glTF', jsonLength: 12, json: 20 }

type Text = readonly [field: string, text: string]

/** Every text in a value, with the name of the field that holds it. Hidden nodes count, since one click shows them. */
function textsIn(value: unknown, field = ''): Text[] {
  if (typeof value === 'string') return [[field, value]]
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, field))
  // A uniform's name is its author's choice, and its text is a colour.
  if (field === 'uniforms') return []
  return Object.entries(value ?? {}).flatMap(([name, part]) => textsIn(part, name))
}

const shadersIn = (texts: readonly Text[]): string[] => texts.flatMap(([field, text]) => (field === 'code' ? text : []))

const isEmbedded = (url: string): boolean => URL.parse(url)?.protocol === 'data:'

/** A glTF that is embedded may still keep its buffers elsewhere. Anything that is no glTF has none. */
async function buffersOf(embedded: string): Promise<string[]> {
  try {
    const file = await (await fetch(embedded)).blob()
    const head = file.slice(0, GLB.json)
    const isBinary = (await head.text()).startsWith(GLB.signature)
    const end = isBinary ? GLB.json + new DataView(await head.arrayBuffer()).getUint32(GLB.jsonLength, true) : undefined
    const json = await file.slice(isBinary ? GLB.json : 0, end).text()
    const { buffers } = JSON.parse(json.slice(0, json.lastIndexOf('}') + 1)) as { buffers?: object }
    const uris = Object.values(buffers ?? {}).map((buffer) => (Object(buffer) as { uri?: unknown }).uri)
    return uris
      .filter((uri) => uri !== undefined)
      .map(String)
      .filter((uri) => !isEmbedded(uri))
  } catch {
    return []
  }
}

/** It makes no request itself. */
export async function permissionsFor(scene: Scene): Promise<Permissions> {
  const texts = textsIn(scene)
  const named = texts.filter(([field, text]) => Object.hasOwn(URL_FIELDS, field) && !URL_FIELDS[field].includes(text))
  const urls = await Promise.all(named.map(async ([, url]) => (isEmbedded(url) ? buffersOf(url) : url)))
  const known = new Set(shadersIn(textsIn(Object.values(presets).map((preset) => preset()))))
  return { shaders: [...new Set(shadersIn(texts))].filter((code) => !known.has(code)), urls: [...new Set(urls.flat())] }
}
