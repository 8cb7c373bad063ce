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

Every field of a scene, under the same name in data and in JSX. [Build a scene](scenes.md) shows how they fit together, and
what a [colour](scenes.md#surfaces) may be. Any number, vector or colour may also be a [motion](#motions), or a
function of \`{ time, pointer, scroll }\`.`

// Through Vite, which knows the packages' names and reads `.glsl` files.
async function load<Module>(name: string): Promise<Module> {
  return (await runnerImport<Module>(join(ROOT, `packages/${name}/src/index.ts`), viteConfig)).module
}

const [scene, presets] = await Promise.all([load<typeof Scene>('scene'), load<typeof Presets>('presets')])

const code = (value: unknown): string => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``
const component = (name: string): string => `\`<${scene.capitalized(name)}>\``

const COLUMNS = ['Field', 'Takes', 'Default', 'Meaning']

const FROM_ITS_FIELD = {
  value: 'what its own field does',
  amount: 'what its own field does, with no limits',
  amounts: 'a list of what its own field takes',
  keys: 'a list of keys',
}

function describe(parameter: Scene.MotionParameter): string {
  return parameter.takes
    ? FROM_ITS_FIELD[parameter.takes]
    : parameter.kind === 'other'
      ? ''
      : scene.describeAllowed(parameter)
}

function cells([name, parameter]: [string, Scene.MotionParameter]): string[] {
  const allowed = describe(parameter).replaceAll(/"[^"]*"|\btrue\b|\bfalse\b/g, '`$&`')
  const fallback = parameter.default === undefined || parameter.optional ? '' : code(parameter.default)
  return [
    `\`${name}\``,
    allowed.replaceAll('` or `', '`, `'),
    fallback,
    parameter.description + (parameter.item ? ` Each item: ${parameter.item.description}` : ''),
  ]
}

const markdownTable = (columns: string[], rows: string[][]): string =>
  [columns, columns.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

const table = (parameters: Scene.ParameterSet): string => markdownTable(COLUMNS, Object.entries(parameters).map(cells))

/** One table for several owners of fields. Each is named beside its first field. */
function groupedTable(title: string, groups: [label: string, parameters: Scene.ParameterSet][]): string {
  const rows = groups.flatMap(([label, parameters]) => {
    const [first = COLUMNS.map(() => ''), ...others] = Object.entries(parameters).map(cells)
    return [[label, ...first], ...others.map((row) => ['', ...row])]
  })
  return markdownTable([title, ...COLUMNS], rows)
}

function nodes(...roles: string[]): string {
  const chosen = Object.entries(scene.NODES).filter(([, { role }]) => roles.includes(role))
  return groupedTable(
    'Node',
    chosen.map(([type, node]) => [`**${component(type)}** ${node.description}`, node.parameters]),
  )
}

function lights(): string {
  const all = Object.entries<{ parameters: Scene.ParameterSet }>(scene.LIGHTS)
  const isShared = ([name, field]: [string, Scene.Parameter]): boolean =>
    all.every(([, { parameters }]) => parameters[name] === field)
  const fieldsOf = (parameters: Scene.ParameterSet, shared: boolean): Scene.ParameterSet =>
    Object.fromEntries(Object.entries(parameters).filter((field) => isShared(field) === shared))
  return groupedTable('Light', [
    ['**Any**', fieldsOf(all[0][1].parameters, true)],
    ...all.map(([type, { parameters }]): [string, Scene.ParameterSet] => [
      `**${component(`${type}Light`)}**`,
      fieldsOf(parameters, false),
    ]),
  ])
}

export async function renderPage(): Promise<string> {
  const parts = [
    INTRODUCTION,
    '## Shapes',
    "In data, a node's `type` is its component's name in lower case, such as `'sphere'`.",
    nodes('shape'),
    '## Operators',
    'Each takes `children`.',
    nodes('boolean', 'modifier'),
    '## Transform',
    'Any node takes these, a `name` for its function in the generated shader, and `visible`.',
    table({ ...scene.TRANSFORM, ...scene.ANCHOR }),
    '## Surface',
    'Any node takes these, and passes them on to its children.',
    table(scene.SURFACE),
    '## Motions',
    'A motion stands in place of a value, of one component of a vector, or of a field of another motion. `raymarch-kit/scene` has a helper for each: `wave({ from: 0, to: 1 })` is `{ motion: "wave", from: 0, to: 1 }`.',
    groupedTable(
      'Motion',
      Object.entries(scene.MOTIONS).map(([name, motion]) => [
        `**\`${name}\`** ${motion.description}`,
        motion.parameters,
      ]),
    ),
    '## Lights',
    `In data, a light's \`type\` is ${Object.keys(scene.LIGHTS).map(code).join(' or ')}.`,
    lights(),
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
    groupedTable(
      'Preset',
      [presets.orbit, presets.primer, presets.trio, presets.forest].map(({ id, knobs }) => [`**\`${id}\`**`, knobs]),
    ),
  ]
  return format(parts.join('\n\n'), { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (import.meta.main) writeFileSync(PAGE, await renderPage())
