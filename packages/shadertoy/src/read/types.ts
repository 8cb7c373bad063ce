import type { UniformValues } from '@raymarch-kit/gpu'
import type { Texture } from 'three'

export type BufferName = 'bufferA' | 'bufferB' | 'bufferC' | 'bufferD' | 'cubeA'
export type PassName = BufferName | 'image'

/** The code of each tab. */
export type ShadertoyTabs = { image: string } & { [Tab in BufferName | 'common']?: string }

/** The site's JSON, from its API or its own export. It is checked when it is read. */
export type ShadertoyExport = { Shader: object } | { renderpass: readonly object[] } | readonly object[]

/** An Image tab's code, a whole fragment shader, the code of each tab, or an export, as an object or as text. */
export type ShadertoySource = string | ShadertoyTabs | ShadertoyExport

export interface Sampler {
  filter: 'nearest' | 'linear' | 'mipmap'
  wrap: 'clamp' | 'repeat'
  /** Puts the image's top row at v = 1, so that it shows upright. */
  vflip: boolean
  /** Turns sRGB into linear light as it is read. */
  srgb: boolean
}

/** A URL, six for a cube map (+x, −x, +y, −y, +z, −z), an element or a three.js texture. */
export type Medium =
  string | readonly string[] | HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | Texture

/** Among the strings, a buffer's name and `'keyboard'` mean those. */
export type Channel = Medium | ({ src: Medium } & Partial<Sampler>)

/** In order, or by name. */
export type Channels = readonly (Channel | null | undefined)[] | { [Name in `iChannel${0 | 1 | 2 | 3}`]?: Channel }

export interface ShadertoyOptions {
  /** What `iChannel0` to `iChannel3` read: for the Image tab and any channel left free in the others, or by tab. */
  channels?: Channels | { [Tab in PassName]?: Channels }
  /** Your copies of the media that an export names, by their path, file name or id. */
  media?: Readonly<Record<string, Medium>> | ((path: string) => Medium | undefined)
  /** Values for your own uniforms. Those that the code uses without declaring are declared for it. */
  uniforms?: UniformValues
  /** Lets the page show through where the shader's alpha is below 1. */
  alpha?: boolean
}
