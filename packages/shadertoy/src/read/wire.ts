// Decides what each channel of each pass reads, from the source and the options.
import { cleanSource, declarations, uniformTypes } from '@raymarch-kit/glsl'
import { asObject, rejectUnknownFields, unexpected, ValueError } from '@raymarch-kit/scene'
import type { PassName, ShadertoyOptions } from './types.ts'
import { channelNamed, longName, namesUsedTwice, PREVIOUS_FRAME, SPECTRUM } from './channel-names.ts'
import { CHANNELS, type Input, type Inputs, isRecord, passesOf, type Project, TAB_TITLES, tabNamed } from './project.ts'
import { kindOf, readChannel } from './read-channel.ts'

/** An Image that reads its own last frame is drawn into a buffer, and `screen` then shows that. */
export type WiredPass = PassName | 'screen'

/** What each pass reads, in the order that they run. */
export type Wiring = Map<WiredPass, Inputs>

const OPTIONS: (keyof ShadertoyOptions)[] = ['channels', 'media', 'uniforms', 'alpha']

/** The channels that are given for each tab, and under `all` those given for none in particular. */
function readChannels(
  given: unknown,
  path: string,
  tab = 'all',
  found = new Map<string, Inputs>(),
): Map<string, Inputs> {
  if (!Array.isArray(given) && !isRecord(given)) throw unexpected(path, 'a list or an object', given)
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue
    const here = Array.isArray(given) ? `${path}[${key}]` : `${path}.${key}`
    const index = /^(?:iChannel)?([0-3])$/.exec(key)?.[1]
    const inner = tab === 'all' && tabNamed(key)
    if (index) found.set(tab, Object.assign(found.get(tab) ?? [], { [index]: readChannel(value, here) }))
    else if (inner) readChannels(value, here, inner, found)
    else throw new ValueError(here, 'there are only iChannel0 to iChannel3, for every tab or under the name of one')
  }
  return found
}

function withMedium(input: Input, media: ShadertoyOptions['media'] = {}): Input {
  if (input.kind === 'buffer' || input.kind === 'keyboard') return input
  const { name, id, kind } = input
  const medium =
    typeof media === 'function'
      ? media(name)
      : Object.entries(media).find(([key]) => [name, name.split('/').at(-1), id].includes(key))?.[1]
  if (!medium || (kind === 'sound' && typeof medium === 'string')) return input
  const path = `media[${JSON.stringify(name)}]`
  const given = kindOf(medium, path)
  const isSolid = (each: string): boolean => each === 'cubemap' || each === 'volume'
  // A URL says little about what is behind it, so the export's word stands unless the URL is a picture for a video.
  if (typeof medium === 'string' && given === 'texture') {
    const isPicture = kind === 'video' && /^data:image|\.(?:png|jpe?g|webp|avif|gif|svg)(?:$|[?#])/i.test(medium)
    return { ...input, medium, kind: isPicture || kind === 'unknown' ? given : kind }
  }
  if (given !== kind && (isSolid(given) || isSolid(kind))) throw unexpected(path, `a ${kind}`, medium)
  return { ...input, medium, kind: given }
}

function reads(code: string, index: number): boolean {
  return new RegExp(`\\biCh(?:annel)?${index}\\b|iChannel(?:Resolution|Time)\\s*\\[\\s*${index}`).test(code)
}

/** Pasted code comes without its wiring. The nth channel is taken to be the nth buffer, or else something unknown. */
function guess({ tabs }: Project, pass: PassName, index: number, code: string): Input {
  const buffer = `buffer${'ABCD'[index]}`
  if (buffer in tabs) return { kind: 'buffer', name: buffer, sampler: {} }
  const declared = new RegExp(`sampler(Cube|3D)\\s+iChannel${index}`).exec(code)?.[1]
  const kind = declared === 'Cube' ? 'cubemap' : declared ? 'volume' : 'unknown'
  // Code that counts 256 texels is reading the site's noise.
  const id = /\b256\b/.test(code) ? 'noise' : undefined
  return { kind, name: `iChannel${index} of ${TAB_TITLES[pass]}`, id, sampler: {} }
}

/** The channels past the site's, for an Image that reads another host's sampler which the user doesn't set. */
function hostInputs(code: string, userUniforms: object): Inputs {
  const [types, used] = [uniformTypes(declarations(code)), namesUsedTwice(code)]
  const inputs: Inputs = []
  for (const [name, type] of types) {
    if (!type.startsWith('sampler') || !used.has(name) || name in userUniforms) continue
    const channel = channelNamed(longName(name, types))
    if (channel === PREVIOUS_FRAME) inputs[channel] = { kind: 'buffer', name: 'image', sampler: {} }
    if (channel === SPECTRUM) inputs[channel] = { kind: 'sound', name, sampler: {} }
  }
  return inputs
}

export function wire(project: Project, options: ShadertoyOptions, userUniforms: object = {}): Wiring {
  rejectUnknownFields(asObject(options, 'options'), '', [], OPTIONS)
  const { channels, media } = options
  if (media && typeof media !== 'function') asObject(media, 'media')
  const given = readChannels(channels ?? [], 'channels')
  const missing = [...given.values()].flat().find((input) => input?.kind === 'buffer' && !(input.name in project.tabs))
  if (missing) throw new ValueError('channels', `they read ${missing.name}, but the source has no such tab`)
  const inputsOf = (pass: PassName): Inputs => {
    const { code, inputs } = project.tabs[pass]!
    const cleaned = `${cleanSource(project.tabs.common?.code ?? '', TAB_TITLES.common)}\n${cleanSource(code, TAB_TITLES[pass])}`
    const site = CHANNELS.map((index) => {
      const [own, general] = [given.get(pass)?.[index], given.get('all')?.[index]]
      if (own || (pass === 'image' && general)) return own ?? general
      if (inputs?.[index]) return withMedium(inputs[index], media)
      return reads(cleaned, index)
        ? (general ?? (inputs ? undefined : guess(project, pass, index, cleaned)))
        : undefined
    })
    return pass === 'image' ? Object.assign(hostInputs(cleaned, userUniforms), site) : site
  }
  const wiring: Wiring = new Map(passesOf(project).map((pass) => [pass, inputsOf(pass)]))
  const previousFrame = wiring.get('image')![PREVIOUS_FRAME]
  return previousFrame ? wiring.set('screen', [previousFrame]) : wiring
}
