// What every kind of source is read into.
import type { UserSource } from '@raymarch-kit/gpu'
import type { BufferName, Medium, PassName, Sampler } from './types.ts'

export type TabName = PassName | 'common'

/** By the names on the site. The passes run in this order. */
export const TAB_TITLES: Record<TabName, string> = {
  common: 'Common',
  bufferA: 'Buffer A',
  bufferB: 'Buffer B',
  bufferC: 'Buffer C',
  bufferD: 'Buffer D',
  cubeA: 'Cube A',
  image: 'Image',
}

export const TAB_NAMES = /* @__PURE__ */ Object.keys(TAB_TITLES) as TabName[]

export const CHANNELS = [0, 1, 2, 3] as const

/** What one channel reads. */
export interface Input {
  /** `unknown` is a channel that pasted code reads and nothing describes. */
  kind: 'buffer' | 'keyboard' | 'texture' | 'cubemap' | 'volume' | 'video' | 'sound' | 'unknown'
  /** A buffer's name, or what to call it in a message: for an export's media, its path. */
  name: string
  id?: string
  medium?: Medium
  sampler: Partial<Sampler>
}

export type Inputs = (Input | undefined)[]

export interface Tab {
  code: string
  /** Only an export knows them. */
  inputs?: Inputs
}

export interface Project {
  tabs: { [Name in TabName]?: Tab }
  hasSound?: boolean
}

export function passesOf({ tabs }: Project): PassName[] {
  return TAB_NAMES.filter((name): name is PassName => name !== 'common' && name in tabs)
}

/** For errors, in the order of `TAB_TITLES`. The lines that `withBlocks` put in front of a tab don't count. */
export function sourcesOf({ tabs }: Project): UserSource[] {
  return TAB_NAMES.map((tab) => {
    const [name, code] = [TAB_TITLES[tab], tabs[tab]?.code ?? '']
    return { name, text: code.replace(/^[^]*\n#line (\d{1,3})\n/, (_, line) => '\n'.repeat(Math.max(line - 1, 0))) }
  })
}

/** The tab that `spelling` means: `bufferA`, `Buffer A` and `Buf A` are the same. */
export function tabNamed(spelling: string): TabName | undefined {
  const plain = spelling
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/^buf(?=.$)/, 'buffer')
    .replace(/^cubemapa?$/, 'cubea')
  return TAB_NAMES.find((name) => name.toLowerCase() === plain)
}

export function bufferNamed(spelling: string): BufferName | undefined {
  const name = tabNamed(spelling)
  return name === 'image' || name === 'common' ? undefined : name
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]' || Object(value)[Symbol.toStringTag] === 'Module'
}
