import { toJson } from '../shell/story-url.ts'
import { type Draft, isExport, passOf, tabsOf } from './draft.ts'

const template = (text: string): string => `\`${text.replaceAll(/[\\`]|\$\{/g, '\\$&')}\``

/** A component that draws the draft as the playground does, with those of the uniforms that its code names. */
export function usageOf(draft: Draft, uniforms: Record<string, unknown>): string {
  const names = tabsOf(draft)
  const codeOf = (name: (typeof names)[number]): string => draft.tabs[name]!.code
  const words = new Set(names.flatMap((name) => codeOf(name).match(/\w+/g) ?? []))
  const passes = names.map((name) => `    { code: ${name}, ${toJson(passOf(draft, name)).slice(1)},\n`)
  const source = isExport(draft) ? `{\n  renderpass: [\n${passes.join('')}  ],\n}` : `{ ${names.join(', ')} }`
  const options = Object.entries({
    uniforms: Object.fromEntries(Object.entries(uniforms).filter(([name]) => words.has(name))),
    channels: draft.channels,
  }).flatMap(([name, value]) => (Object.keys(value).length > 0 ? [`  ${name}: ${toJson(value)},\n`] : []))

  return `import { RaymarchCanvas } from 'raymarch-kit'
import { ShadertoyMaterial } from 'raymarch-kit/three'

${names.map((name) => `const ${name} = ${template(codeOf(name))}`).join('\n\n')}

const material = new ShadertoyMaterial(${source}${options.length > 0 ? `, {\n${options.join('')}}` : ''})

export const Backdrop = () => <RaymarchCanvas background material={material} />`
}
