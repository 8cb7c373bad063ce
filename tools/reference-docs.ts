// Writes docs/reference.md from the declarations of the parameters: `node tools/reference-docs.ts`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { runnerImport } from 'vite'
import type * as Presets from '../packages/presets/src/index.ts'
import type * as Scene from '../packages/scene/src/index.ts'
import viteConfig from '../vite.config.ts'

const ROOT = join(import.meta.dirname, '..')
export const PAGE: string = join(ROOT, 'docs/reference.md')

const INTRODUCTION = `# Reference

<!-- This page is written by \`node tools/reference-docs.ts\`, from the declarations in packages/scene and packages/presets. -->

Every field of a scene, under the same name in data and in JSX. [Scenes](scenes.md) explains how they fit together, and
[Limits](limits.md) how large they may be. Any number or colour may also be a function of \`{ time, pointer, scroll }\`. A
colour is a CSS string, a \`THREE.Color\`, a hex number such as \`0xff69b4\`, or three numbers of linear RGB from 0 to 1. Where a
field takes a colour or a number, a number is the strength of a white, and never a hex colour.`

// Through Vite, which knows the packages' names and reads `.glsl` files.
async function load<Module>(name: string): Promise<Module> {
  return (await runnerImport<Module>(join(ROOT, `packages/${name}/src/index.ts`), viteConfig)).module
}

const [scene, presets] = await Promise.all([load<typeof Scene>('scene'), load<typeof Presets>('presets')])

const code = (value: unknown): string => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``
const component = (name: string): string => `\`<${scene.capitalized(name)}>\``

function row([name, parameter]: [string, Scene.Parameter]): string {
  const allowed = scene.describeAllowed(parameter).replaceAll(/"[^"]*"|\btrue\b|\bfalse\b/g, '`$&`')
  const fallback = parameter.default === undefined || parameter.optional ? '' : code(parameter.default)
  return `| \`${name}\` | ${allowed} | ${fallback} | ${parameter.description} |`
}

function table(parameters: Scene.ParameterSet): string {
  const rows = Object.entries(parameters).map(row)
  return ['| Field | Takes | Default | Meaning |', '| - | - | - | - |', ...rows].join('\n')
}

function nodes(...roles: string[]): string[] {
  return Object.entries(scene.NODES)
    .filter(([, { role }]) => roles.includes(role))
    .flatMap(([type, node]) => [`### ${type}`, `${component(type)}. ${node.description}`, table(node.parameters)])
}

export async function renderPage(): Promise<string> {
  const parts = [
    INTRODUCTION,
    '## Shapes',
    ...nodes('shape'),
    '## Operators',
    'Each takes `children`.',
    ...nodes('boolean', 'modifier'),
    '## Transform',
    'Any node takes these, and a `name` for its function in the generated shader.',
    table(scene.TRANSFORM),
    '## Surface',
    'Any node takes these, and passes them on to its children.',
    table(scene.SURFACE),
    '## Lights',
    ...Object.entries(scene.LIGHTS).flatMap(([type, light]) => [
      `### ${type}`,
      `${component(`${type}Light`)}.`,
      table(light.parameters),
    ]),
    ...Object.entries({ Camera: scene.CAMERA, Sky: scene.SKY, Fog: scene.FOG }).flatMap(([title, parameters]) => [
      `## ${title}`,
      `\`${title.toLowerCase()}\`, or ${component(title)}.`,
      table(parameters),
    ]),
    '## Occlusion',
    '`occlusion`, in a scene or as a prop of the canvas. `false` turns it off.',
    table(scene.OCCLUSION),
    '## Glow',
    '`glow`, in a scene or as a prop of the canvas. There is none unless it is given.',
    table(scene.GLOW),
    '## Settings',
    'Fields of the scene itself, or props of the canvas.',
    table(scene.SETTINGS),
    '## Presets',
    'The knobs of the teaching presets in `raymarch-kit/presets`. The [gallery](gallery.md) has the rest.',
    ...[presets.orbit, presets.primer, presets.trio, presets.forest].flatMap(({ id, knobs }) => [
      `### ${id}`,
      table(knobs),
    ]),
  ]
  return format(parts.join('\n\n'), { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (import.meta.main) writeFileSync(PAGE, await renderPage())
