import { readShadertoy } from 'raymarch-kit/three'
import { expect, test } from 'vitest'
import { draftOf, parseDraft, sourceOf, stringifyDraft, withoutTab } from './draft.ts'

const sampler = { filter: 'nearest', wrap: 'clamp', vflip: 'true', srgb: 'false' }
const inputs = [
  { channel: 0, ctype: 'buffer', id: 258, sampler },
  { channel: 3, ctype: 'texture', id: 17, src: '/media/a/noise.png', sampler },
]
const renderpass = [
  { type: 'image', code: 'image', inputs },
  { type: 'buffer', name: 'Buf B', code: 'buffer', outputs: [{ id: 258 }], inputs },
]

test("an export's wiring goes through a link unchanged, and a removed buffer is unwired", () => {
  const draft = parseDraft(stringifyDraft(draftOf({ renderpass })))
  expect(readShadertoy(sourceOf(draft)).tabs).toEqual(readShadertoy({ renderpass }).tabs)
  const { image } = readShadertoy(sourceOf(withoutTab(draft, 'bufferB'))).tabs
  expect(image.inputs.flatMap((input) => input.name)).toEqual(['/media/a/noise.png'])
})

test("a link's channels make no request", () => {
  const channels = { image: { iChannel0: '/tracker.png', iChannel1: 'keyboard', iChannel2: ['/a.png'] } }
  const draft = parseDraft(JSON.stringify({ source: { image: 'code' }, channels }))
  expect(draft.channels).toEqual({ image: { iChannel1: 'keyboard' } })
})
