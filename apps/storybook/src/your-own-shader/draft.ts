// What the playground edits: the code of each tab, and what its channels read.
import { readShadertoy, SHADERTOY_TABS, type ShadertoyProject, type ShadertoySource } from 'raymarch-kit/three'

export type TabName = keyof ShadertoyProject['tabs']

export interface Draft {
  /** Those of an export have `inputs`, which are its own wiring. */
  tabs: ShadertoyProject['tabs']
  /** What the reader has wired, by tab and then by `iChannel0` to `iChannel3`. */
  channels: Partial<Record<TabName, Record<string, string>>>
}

const EMPTY_PASS = `void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n  fragColor = vec4(0.0);\n}\n`

/** The tabs that can be added, and what each starts with. */
export const NEW_TABS: Partial<Record<TabName, string>> = {
  common: '// This goes in front of every other tab.\n',
  bufferA: EMPTY_PASS,
  bufferB: EMPTY_PASS,
  bufferC: EMPTY_PASS,
  bufferD: EMPTY_PASS,
}

const PASS_TYPES: Partial<Record<TabName, string>> = { common: 'common', cubeA: 'cubemap', image: 'image' }

/** In the order that they run. */
export const tabsOf = ({ tabs }: Draft): TabName[] =>
  (Object.keys(SHADERTOY_TABS) as TabName[]).filter((name) => tabs[name])

export const isExport = ({ tabs }: Draft): boolean => tabs.image?.inputs !== undefined

export function withCode(draft: Draft, name: TabName, code: string): Draft {
  return { ...draft, tabs: { ...draft.tabs, [name]: { ...draft.tabs[name], code } } }
}

/** An empty `source` gives the channel its default back. */
export function withChannel(draft: Draft, name: TabName, channel: string, source: string): Draft {
  const { [channel]: _replaced, ...others } = draft.channels[name] ?? {}
  return { ...draft, channels: { ...draft.channels, [name]: source ? { ...others, [channel]: source } : others } }
}

/** Also unwires the channels that read the tab. */
export function withoutTab(draft: Draft, removed: TabName): Draft {
  const next: Draft = { tabs: {}, channels: {} }
  for (const name of tabsOf(draft).filter((other) => other !== removed)) {
    const { code, inputs } = draft.tabs[name]!
    const wired = Object.entries(draft.channels[name] ?? {}).filter(([, source]) => source !== removed)
    next.tabs[name] = { code, inputs: inputs?.map((input) => (input?.name === removed ? undefined : input)) }
    if (wired.length > 0) next.channels[name] = Object.fromEntries(wired)
  }
  return next
}

/** A tab as a pass of an export, without its code. */
export function passOf(draft: Draft, name: TabName): object {
  const inputs = (draft.tabs[name]!.inputs ?? []).flatMap((input, channel) => {
    if (!input) return []
    const { kind, name: src, id = src, sampler } = input
    return [{ channel, ctype: kind === 'sound' ? 'music' : kind, src, id, sampler }]
  })
  return { type: PASS_TYPES[name] ?? 'buffer', name, outputs: [{ id: name }], inputs }
}

export function sourceOf(draft: Draft): ShadertoySource {
  const passes = tabsOf(draft).map((name) => [name, draft.tabs[name]!.code] as const)
  if (isExport(draft)) return { renderpass: passes.map(([name, code]) => ({ ...passOf(draft, name), code })) }
  return { image: '', ...Object.fromEntries(passes) }
}

/** Throws the kit's own account of a source that it can't read. */
export function draftOf(source: ShadertoySource): Draft {
  const draft: Draft = { tabs: readShadertoy(source).tabs, channels: {} }
  // The editor has no other line ending, and would report a change of it as an edit.
  for (const tab of Object.values(draft.tabs)) tab.code = tab.code.replaceAll(/\r\n?/g, '\n')
  return draft
}

export const stringifyDraft = (draft: Draft): string =>
  JSON.stringify({ source: sourceOf(draft), channels: draft.channels })

/** Takes text from a link, so it keeps only code, and channels that make no request. Throws if it is no draft. */
export function parseDraft(text: string): Draft {
  const { source, channels } = JSON.parse(text)
  let draft = draftOf(source)
  for (const name of tabsOf(draft)) {
    for (const [channel, wired] of Object.entries<string>(channels?.[name] ?? {})) {
      const isLocal =
        typeof wired === 'string' && (Object.hasOwn(draft.tabs, wired) || /^(?:keyboard$|data:image\/)/.test(wired))
      if (/^iChannel[0-3]$/.test(channel) && isLocal) draft = withChannel(draft, name, channel, wired)
    }
  }
  return draft
}
