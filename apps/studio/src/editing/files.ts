// Files that are dropped, pasted or chosen. Each becomes part of the scene, so that it travels with it.
import { openSceneFile } from '../start/scenes.ts'
import { notify } from '../ui/Notices.tsx'
import { addShapeAs } from './adding.ts'
import type { TreeNode } from './address.ts'

const MOST_MEGABYTES = 16
const LOGO_SIZE = { width: 2.4, height: 1.4 }

export const IMAGE_TYPES = 'image/*,.svg'
export const MODEL_TYPES = '.glb,.gltf,.bin'

const extensionOf = ({ name }: File): string => /\.([^.]+)$/.exec(name)?.[1].toLowerCase() ?? ''
const isSvg = (file: File): boolean => file.type === 'image/svg+xml' || extensionOf(file) === 'svg'

function toDataUrl(blob: Blob): Promise<string> {
  if (blob.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`)
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error!)
    reader.readAsDataURL(blob)
  })
}

async function readImage(file: File): Promise<string> {
  const url = await toDataUrl(file)
  await Object.assign(new Image(), { src: url })
    .decode()
    .catch(() => Promise.reject(new Error('it is no image that this browser can read')))
  return url
}

async function readSvg(file: File): Promise<string> {
  await toDataUrl(file)
  const markup = await file.text()
  if (!/<(\w+:)?svg[\s>]/i.test(markup)) throw new Error('it has no <svg> element')
  return markup
}

/** A `.gltf` keeps its geometry in other files, which are taken from `beside`. */
async function readModel(file: File, beside: readonly File[]): Promise<string> {
  const url = await toDataUrl(file)
  if ((await file.slice(0, 4).text()) === 'glTF') return url
  const gltf = (await new Response(file).json().catch(() => undefined)) as
    { asset?: object; buffers?: { uri?: string }[] } | undefined
  if (!gltf?.asset) throw new Error('it is no glTF file')
  for (const buffer of gltf.buffers ?? []) {
    if (!buffer.uri || buffer.uri.startsWith('data:')) continue
    const name = decodeURIComponent(buffer.uri.split('/').at(-1)!)
    const part = beside.find((other) => other.name === name)
    if (!part) throw new Error(`its geometry is in ${name}. Add both files at once, or use a .glb`)
    buffer.uri = await toDataUrl(part)
  }
  return toDataUrl(new Blob([JSON.stringify(gltf)], { type: 'model/gltf+json' }))
}

async function shapeFrom(file: File, beside: readonly File[]): Promise<TreeNode> {
  const name = file.name.replace(/\.[^.]+$/, '')
  if (['glb', 'gltf'].includes(extensionOf(file))) {
    return { type: 'model', name, url: await readModel(file, beside), width: 1.6, height: 1.6, depth: 1.6 }
  }
  if (isSvg(file)) return { type: 'extrude', name, svg: await readSvg(file), ...LOGO_SIZE }
  if (file.type.startsWith('image/')) return { type: 'extrude', name, url: await readImage(file), ...LOGO_SIZE }
  throw new Error('the Studio takes an SVG, an image, a .glb or .gltf model, or a .json scene')
}

/** Runs `add`, and says why if the file is no good. */
async function attempt(file: File, add: () => Promise<unknown>): Promise<void> {
  try {
    await add()
  } catch (error) {
    notify(`${file.name} wasn't added: ${(error as Error).message}.`, 'error')
  }
}

/** Adds a shape for each logo or model, and opens each scene. */
export async function addFiles(files: readonly File[]): Promise<void> {
  const hasGltf = files.some((file) => extensionOf(file) === 'gltf')
  for (const file of files) {
    // Whatever comes with a .gltf is its buffers and textures.
    if (hasGltf && extensionOf(file) !== 'gltf') continue
    if (extensionOf(file) === 'json') await openSceneFile(file)
    else await attempt(file, async () => addShapeAs(await shapeFrom(file, files)))
  }
}

export interface FileKind {
  accept: string
  read: (file: File, beside: readonly File[]) => Promise<string>
}

export const FILE_KINDS = {
  image: { accept: IMAGE_TYPES, read: readImage },
  svg: { accept: '.svg', read: readSvg },
  model: { accept: MODEL_TYPES, read: readModel },
  panorama: { accept: '.hdr', read: async (file) => toDataUrl(file) },
} satisfies Record<string, FileKind>

/** Shows the browser's file dialog. */
export function chooseFiles(accept: string, onChosen: (files: File[]) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true })
  input.onchange = () => onChosen([...input.files!])
  input.click()
}

/** Asks for a file, and gives it as a field takes it. */
export function chooseValue({ accept, read }: FileKind, onRead: (value: string) => void): void {
  chooseFiles(accept, (files) => {
    const file = files.find((each) => extensionOf(each) !== 'bin') ?? files[0]
    return attempt(file, async () => onRead(await read(file, files)))
  })
}
