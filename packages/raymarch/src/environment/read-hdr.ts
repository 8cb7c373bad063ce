// Reads a Radiance `.hdr` file. three's own loader would add its loading classes to every app's first download.
import { toHalf, WEB_PAGE } from '@raymarch-kit/field'

/** An image this wide already takes 270 MB as half floats. */
const WIDEST = 8192
const MOST_HEADER_BYTES = 65536
const SIZE_LINE = /\n-Y +(\d+) +\+X +(\d+)\r?\n/
const DAMAGED = 'It is damaged or cut short'
/** In a packed row, a count above this stands for a run of one byte. */
const RUN = 128

export interface HdrImage {
  /** RGBA, from the bottom row up. */
  readonly halves: Uint16Array
  readonly width: number
  readonly height: number
}

/** Fills `row` with red, green, blue and their shared exponent for each pixel, and returns where the next row starts. */
function readRow(bytes: Uint8Array, start: number, row: Uint8Array): number {
  const width = row.length / 4
  const isPacked = bytes[start] === 2 && bytes[start + 1] === 2 && 256 * bytes[start + 2] + bytes[start + 3] === width
  if (!isPacked) {
    row.set(bytes.subarray(start, start + row.length))
    return start + row.length
  }
  let at = start + 4
  for (let channel = 0; channel < 4; channel++) {
    for (let x = 0; x < width;) {
      const isRun = bytes[at] > RUN
      const count = bytes[at++] - (isRun ? RUN : 0)
      if (!(count > 0 && x + count <= width)) throw new Error(DAMAGED)
      for (let index = 0; index < count; index++) row[4 * x++ + channel] = bytes[isRun ? at : at + index]
      at += isRun ? 1 : count
    }
  }
  return at
}

/** Throws an error whose message is the cause, as a sentence about the file. */
export function readHdr(bytes: Uint8Array): HdrImage {
  // One character a byte, so that an index in the text is one in the file.
  const header = new TextDecoder('latin1').decode(bytes.subarray(0, MOST_HEADER_BYTES))
  if (WEB_PAGE.start.test(header)) throw new Error(WEB_PAGE.cause)
  if (!header.startsWith('#?')) throw new Error('It is not a Radiance .hdr file. Load any other kind as a texture')
  const size = SIZE_LINE.exec(header)
  if (!size) throw new Error(`${DAMAGED}, or its rows don't run from the top left`)
  const [height, width] = size.slice(1).map(Number)
  if (Math.max(width, height) > WIDEST) throw new Error(`It is over ${WIDEST} pixels wide or high`)
  if (width * height === 0) throw new Error(DAMAGED)

  const halves = new Uint16Array(4 * width * height).fill(toHalf(1))
  const row = new Uint8Array(4 * width)
  const scales = Array.from({ length: 256 }, (_, exponent) => (exponent && 2 ** (exponent - 128)) / 255)
  let at = size.index + size[0].length
  for (let y = height - 1; y >= 0; y--) {
    at = readRow(bytes, at, row)
    if (at > bytes.length) throw new Error(DAMAGED)
    for (let pixel = 0; pixel < row.length; pixel += 4) {
      const scale = scales[row[pixel + 3]]
      for (let index = pixel; index < pixel + 3; index++) halves[y * row.length + index] = toHalf(row[index] * scale)
    }
  }
  return { halves, width, height }
}
