import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { lava } from 'raymarch-kit/presets'
import { parseScene } from 'raymarch-kit/scene'
import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { isLink, MOST_UNPACKED_BYTES, readLink, writeLink } from './link.ts'

const linkOf = (file) => `#name=x&scene=${deflateSync(file).toString('base64url')}&v=1`
const NAME = 'Ann & “Bo” #2 = 100% +日本'
const link = await writeLink(NAME, lava())

test('every later release opens a link of version 1', async () => {
  const { name, scene } = await readLink(new URL(readFileSync('tests/files/link-1.txt', 'utf8')).hash)
  expect(name).toBe('Première scène')
  expect(scene).toEqual({
    version: 1,
    loop: 4,
    sky: '#223',
    shapes: [
      { type: 'sphere', name: 'Boule ✓', color: 'tomato', radius: { motion: 'wave', from: 0.4, to: 0.6, period: 2 } },
      { type: 'extrude', text: 'Hi', position: [1, 0, 0] },
    ],
  })
})

test.for([
  ['as it is', (text) => text],
  ['with the full stop of its sentence', (text) => `${text}.`],
  ['in brackets', (text) => `${text})`],
  ['out of HTML', (text) => text.replaceAll('&', '&amp;')],
  ['broken into lines by mail', (text) => text.replace(/scene=.{200}/, '$&%0D%0A%20').replace(/.{9}&v/, '%20$&')],
  ['without its version', (text) => text.replace('&v=1', '')],
  ['with a tracker at its end', (text) => `${text}&utm_source=chat`],
])('a link opens %s', async ([, paste]) => {
  expect(isLink(paste(link))).toBe(true)
  expect(await readLink(paste(link))).toEqual({ name: NAME, scene: parseScene(lava()) })
})

test('a link that is cut anywhere, or has a letter changed, says so', async () => {
  const [start, end] = [link.indexOf('scene=') + 6, link.indexOf('&v=')]
  for (let length = '#name='.length; length < end; length += 7) {
    await expect(readLink(link.slice(0, length))).rejects.toThrow('cut short or damaged')
  }
  const { between } = dice(3)
  for (let round = 0; round < 40; round++) {
    const at = Math.floor(between(start, end - 2))
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1)
    await expect(readLink(changed)).rejects.toThrow('cut short or damaged')
  }
})

test('it refuses a later version, a wrong scene, and whatever is past a limit', async () => {
  await expect(readLink(link.replace('v=1', 'v=2'))).rejects.toThrow('version 2')
  await expect(readLink(linkOf('{"version":2}'))).rejects.toThrow('version: expected 1')
  await expect(readLink(linkOf('{"shapes":[{"type":"blob"}]}'))).rejects.toThrow('shapes[0].type')
  const padded = (bytes) => linkOf('{"shapes":[]}'.padEnd(bytes))
  expect((await readLink(padded(MOST_UNPACKED_BYTES))).scene.shapes).toEqual([])
  await expect(readLink(padded(MOST_UNPACKED_BYTES + 1))).rejects.toThrow('unpacks to more than 8 MB')

  const noise = Buffer.from(
    new Uint8Array(800_000).map(
      (
        (random) => () =>
          random.between(0, 256)
      )(dice(1)),
    ),
  )
  const map = `data:image/png;base64,${noise.toString('base64')}`
  await expect(writeLink('', { shapes: [{ type: 'box', map }] })).rejects.toThrow('too large for a link')
})
