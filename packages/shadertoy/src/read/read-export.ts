// The site's API says `ctype` and `src` with numbers for ids; its own export says `type` and `filepath` with strings.
import { unexpected, ValueError } from '@raymarch-kit/scene'
import type { BufferName } from './types.ts'
import { bufferNamed, type Input, type Inputs, isRecord, type Project, type TabName, tabNamed } from './project.ts'
import { readSampler } from './read-sampler.ts'

type Fields = Record<string, unknown>

/** Each buffer's ids, and the thumbnail that stands as its path. */
const BUFFER_MARKS: [BufferName, RegExp][] = [
  ['bufferA', /^257$|^4dXGR8$|buffer00\.png$/],
  ['bufferB', /^258$|^XsXGR8$|buffer01\.png$/],
  ['bufferC', /^259$|^4sXGR8$|buffer02\.png$/],
  ['bufferD', /^260$|^XdfGR8$|buffer03\.png$/],
  ['cubeA', /^41$|^4dX3Rr$|cubemap00\.png$/],
]

const KINDS: [Input['kind'], RegExp][] = [
  ['texture', /^texture$/],
  ['buffer', /^buffer$/],
  ['keyboard', /^keyboard$/],
  ['cubemap', /^cubemap$/],
  ['volume', /^volume$/],
  ['video', /^(?:video|webcam)$/],
  ['sound', /^(?:music|musicstream|mic)$/],
]

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : ''
const matching = <Name>(table: [Name, RegExp][], ...marks: string[]): Name | undefined =>
  table.find(([, pattern]) => marks.some((mark) => pattern.test(mark)))?.[0]

function records(list: unknown, path: string): Fields[] {
  if (!Array.isArray(list)) throw unexpected(path, 'a list', list)
  const wrong = list.findIndex((item) => !isRecord(item))
  if (wrong >= 0) throw unexpected(`${path}[${wrong}]`, 'an object', list[wrong])
  return list
}

function outputOf(pass: Fields, path: string): string {
  return textOf(records(pass.outputs ?? [], `${path}.outputs`)[0]?.id)
}

function tabOf(pass: Fields, path: string, taken: readonly unknown[]): TabName | 'sound' {
  const [type, name] = [textOf(pass.type).toLowerCase(), textOf(pass.name)]
  if (/^sound$/i.test(type || name)) return 'sound'
  const tab =
    type === 'buffer'
      ? (matching(BUFFER_MARKS, outputOf(pass, path)) ??
        bufferNamed(name) ??
        BUFFER_MARKS.slice(0, 4).find(([buffer]) => !taken.includes(buffer))?.[0])
      : tabNamed(type || name || 'image')
  if (!tab) throw unexpected(`${path}.type`, 'image, common, cubemap, sound, or buffer up to four times', pass.type)
  if (taken.includes(tab)) throw new ValueError(path, `it is a second ${tab} tab`)
  return tab
}

function readInputs(pass: Fields, path: string, writers: Map<string, string>): Inputs {
  const inputs: Inputs = []
  records(pass.inputs ?? [], `${path}.inputs`).forEach((input, index) => {
    const here = `${path}.inputs[${index}]`
    if (!/^[0-3]$/.test(textOf(input.channel))) throw unexpected(`${here}.channel`, '0, 1, 2 or 3', input.channel)
    const type = textOf(input.ctype ?? input.type).toLowerCase()
    const [id, file] = [input.id, input.src ?? input.filepath].map(textOf)
    const kind = matching(KINDS, type) ?? 'unknown'
    const buffer = (id && bufferNamed(writers.get(id) ?? '')) || matching(BUFFER_MARKS, id, file)
    const isBuffer =
      kind === 'buffer' || (kind === 'cubemap' && buffer === 'cubeA') || (kind === 'unknown' && buffer !== undefined)
    if (isBuffer && !buffer) throw unexpected(`${here}.id`, "the id of a buffer's output", input.id)
    const sampler = readSampler(input.sampler ?? {}, `${here}.sampler`)
    // A webcam's or a microphone's path is only its icon.
    const name = /^(?:webcam|mic)$/.test(type) ? type : file || `${type} ${id}`.trim()
    inputs[Number(input.channel)] = isBuffer ? { kind: 'buffer', name: buffer!, sampler } : { kind, name, id, sampler }
  })
  return inputs
}

export function readExport(shader: unknown): Project {
  if (!isRecord(shader)) throw unexpected('Shader', 'an object', shader)
  const passes = records(shader.renderpass, 'renderpass')
  const pathOf = (index: number): string => `renderpass[${index}]`
  const names: (TabName | 'sound')[] = []
  passes.forEach((pass, index) => names.push(tabOf(pass, pathOf(index), names)))
  const writers = new Map(passes.map((pass, index) => [outputOf(pass, pathOf(index)), names[index]]))
  const tabs: Project['tabs'] = {}
  passes.forEach((pass, index) => {
    const name = names[index]
    if (name === 'sound') return
    if (typeof pass.code !== 'string') throw unexpected(`${pathOf(index)}.code`, 'GLSL as text', pass.code)
    tabs[name] = { code: pass.code, inputs: readInputs(pass, pathOf(index), writers) }
  })
  return { tabs, hasSound: names.includes('sound') }
}
