import * as presets from 'raymarch-kit/presets'
import { declarations } from 'raymarch-kit/scene'
import { expect, test } from 'vitest'
import { permissionsFor, URL_FIELDS } from './permissions.ts'

const embedded = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`
const gltf = (uri) => JSON.stringify({ asset: { version: '2.0' }, buffers: [{}, { uri }] })
function glb(json) {
  const header = Buffer.from('glTF'.padEnd(20, '\0'))
  header.writeUInt32LE(json.length + 2, 12)
  return Buffer.concat([header, Buffer.from(`${json}\0\0binary}`)])
}

test('no preset needs leave, however it is tuned', async () => {
  for (const preset of Object.values(presets)) {
    const knobs = Object.entries(preset.knobs)
    const tunings = knobs.flatMap(([name, { slider = [], words = [] }]) =>
      [...slider, ...words].map((to) => ({ [name]: to })),
    )
    for (const tuning of [{}, ...tunings]) {
      expect(await permissionsFor(preset(tuning)), `the preset ${preset.id}`).toEqual({ shaders: [], urls: [] })
    }
  }
})

test('it finds GLSL and URLs wherever they stand, even in hidden nodes and inside an embedded model', async () => {
  const tweaked = `${JSON.stringify(presets.gyroid())
    .match(/"code":("(?:\\.|[^"])*")/)[1]
    .slice(1, -1)} `
  const children = [
    { type: 'glsl', code: tweaked },
    { type: 'box', map: 'wood.png' },
    { type: 'extrude', source: { url: '/logo.svg' } },
    { type: 'model', url: 'duck.glb' },
    { type: 'model', url: embedded(gltf('/near.bin')) },
    { type: 'model', url: ` DA\nTA${embedded(glb(gltf('/far.bin'))).slice(4)}` },
  ]
  const scene = {
    environment: 'room.hdr',
    backdrop: { image: 'wall.jpg' },
    shapes: [{ type: 'union', visible: false, children }],
  }
  expect(await permissionsFor(scene)).toEqual({
    shaders: [tweaked],
    urls: ['room.hdr', 'wall.jpg', 'wood.png', '/logo.svg', 'duck.glb', '/near.bin', '/far.bin'],
  })
})

test('what is embedded whole, and text that only looks like a URL, need none', async () => {
  const shapes = [
    { type: 'box', name: 'logo.png', map: embedded('png') },
    { type: 'model', url: embedded(gltf(embedded('points'))) },
    { type: 'extrude', text: '/index.html' },
  ]
  expect(await permissionsFor({ environment: 'studio', shapes })).toEqual({ shaders: [], urls: [] })
})

test('it knows every field that is declared to take a URL or GLSL', () => {
  const fields = new Set()
  JSON.stringify(declarations, (name, value) => {
    if (value?.kind === 'other' && /\bURL\b|GLSL/.test(value.description)) fields.add(name)
    return value
  })
  expect([...fields]).toEqual(expect.arrayContaining(['url', 'map', 'code']))
  expect([...Object.keys(URL_FIELDS), 'code']).toEqual(expect.arrayContaining([...fields]))
})
