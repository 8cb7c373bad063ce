// Reading the files that a reader opens. Each function rejects with a sentence for that reader.

const MOST_BYTES = 4_000_000
/** A picture travels in the draft's link. */
const LONGEST_SIDE = 512

export async function readCode(file: File): Promise<string> {
  if (file.type.startsWith('image/')) throw new Error('it is a picture. Choose it for a channel, under the editor')
  if (file.size > MOST_BYTES) throw new Error('it is over 4 MB')
  // Unlike `file.text()`, a FileReader follows a byte order mark, which Windows writes.
  const reader = new FileReader()
  await new Promise((resolve, reject) => {
    reader.addEventListener('load', resolve)
    reader.addEventListener('error', () => reject(reader.error))
    reader.readAsText(file)
  })
  const text = reader.result as string
  if (text.includes('\0')) throw new Error('it is not text. Open GLSL or a JSON export')
  if (!text.trim()) throw new Error('it is empty')
  return text
}

/** The picture as a `data:` URL, scaled down if it is large. */
export async function readPicture(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => Promise.reject(new Error('it is not a PNG, JPEG or WebP')))
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale))
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d')!.drawImage(image, 0, 0, width, height)
  // A small picture may be noise or data, which a lossy format would change.
  return canvas.toDataURL(scale < 1 ? 'image/webp' : 'image/png')
}
