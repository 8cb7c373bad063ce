// A scene as the source of a React component, written as a person would write it.
import { isLeftOut } from '../fields.ts'
import { MOTIONS } from '../motion/index.ts'
import { capitalized } from '../names.ts'
import type { Scene } from '../types.ts'
import { enclose, WIDTH } from './layout.ts'
import { fieldName, stringLiteral, templateLiteral } from './literals.ts'
import { stringifyScene } from './stringify.ts'
import type { Json } from './to-json.ts'

type JsonObject = Record<string, Json>

export interface JsxOptions {
  /** What the scene is called. `'Lava lamp'` gives the component `LavaLampScene`. */
  name?: string
}

/** Longer text, such as a shader or a `data:` URL, stands in a constant after the component. */
const LONGEST_INLINE_TEXT = 120
const LONGEST_NAME = 60
/** JSX has no list of no lights: giving none would bring the default sun. */
const NO_LIGHT = { type: 'directional', intensity: 0, shadow: false }

const indent = (code: string): string => code.replaceAll(/^/gm, '  ')
const itemsOf = (list: Json | undefined): JsonObject[] =>
  ((list ?? []) as Json[]).filter((item) => !isLeftOut(item)) as JsonObject[]
const isMotion = ({ motion }: JsonObject): boolean => typeof motion === 'string' && Object.hasOwn(MOTIONS, motion)

function componentName(name: string): string {
  const plain = name
    .slice(0, LONGEST_NAME)
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
  const stem = (plain.match(/[a-z\d]+/gi) ?? [])
    .map(capitalized)
    .join('')
    .replace(/Scene$/, '')
  return `${/^[A-Z]/.test(stem) ? stem : `My${stem}`}Scene`
}

/** Writes elements and values, and notes what they need from outside the component. */
class JsxWriter {
  readonly components = new Set<string>()
  readonly motions = new Set<string>()
  /** The name of the constant for each long text. */
  readonly constants = new Map<string, string>()

  node({ type, children, ...fields }: JsonObject, depth: number): string {
    const inside = itemsOf(children).map((child) => this.node(child, depth + 1))
    return this.element(capitalized(type as string), fields, depth, inside)
  }

  /** `depth` is how many levels it will be indented. */
  element(name: string, fields: JsonObject, depth: number, children: readonly string[] = []): string {
    this.components.add(name)
    const props = Object.entries(fields).map(([field, value]) => this.#prop(field, value))
    const end = children.length > 0 ? '>' : '/>'
    const oneLine = `<${[name, ...props].join(' ')}${children.length > 0 ? '' : ' '}${end}`
    const fits = 2 * depth + oneLine.length <= WIDTH && !oneLine.includes('\n')
    const tag = fits || props.length === 0 ? oneLine : `<${name}\n${indent(props.join('\n'))}\n${end}`
    return children.length > 0 ? `${tag}\n${indent(children.join('\n'))}\n</${name}>` : tag
  }

  #prop(name: string, value: Json): string {
    if (value === true) return name
    const code = this.#value(value, name)
    // Between JSX's own quotes, a backslash escapes nothing and an ampersand starts an entity.
    const isPlainText = typeof value === 'string' && code === `'${value}'` && !/["&]/.test(value)
    return isPlainText ? `${name}="${value}"` : `${name}={${code}}`
  }

  #value(value: Json, field: string): string {
    if (typeof value === 'string') return this.#text(value, field)
    if (typeof value !== 'object' || value === null) return String(value)
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#value(item, field))
      return enclose('[]', items, { hasTrailingComma: true })
    }
    if (!isMotion(value)) return this.#object(value)
    const { motion, ...fields } = value
    this.motions.add(motion as string)
    return `${motion as string}(${motion === 'pointer' ? '' : this.#object(fields)})`
  }

  #object(object: JsonObject): string {
    const fields = Object.entries(object).map(([name, value]) => `${fieldName(name)}: ${this.#value(value, name)}`)
    return enclose('{}', fields, { hasTrailingComma: true })
  }

  #text(text: string, field: string): string {
    if (text.length <= LONGEST_INLINE_TEXT && field !== 'code') return stringLiteral(text)
    const stem = /^[a-z]+/i.exec(field)?.[0].toUpperCase() ?? 'TEXT'
    if (!this.constants.has(text)) this.constants.set(text, `${stem}_${this.constants.size + 1}`)
    return this.constants.get(text)!
  }
}

/** A flat sky is `<Sky color>`, whichever way its colour is spelt. */
function skyProps(sky: Json): JsonObject {
  const isGradient = typeof sky === 'object' && sky && !Array.isArray(sky) && !isMotion(sky) && !('r' in sky)
  return isGradient ? sky : { color: sky }
}

function writeCanvas(writer: JsxWriter, file: JsonObject): string {
  const { $schema: _schema, version: _version, camera, sky, fog, lights, shapes, ...settings } = file
  const depth = 3
  const lit = lights && itemsOf(lights).length === 0 ? [NO_LIGHT] : itemsOf(lights)
  const children = [
    ...itemsOf([camera]).map((fields) => writer.element('Camera', fields, depth)),
    ...(sky === undefined ? [] : [writer.element('Sky', skyProps(sky), depth)]),
    ...itemsOf([fog]).map((fields) => writer.element('Fog', fields, depth)),
    ...lit.map(({ type, ...fields }) => writer.element(`${capitalized(type as string)}Light`, fields, depth)),
    ...itemsOf(shapes).map((node) => writer.node(node, depth)),
  ]
  return writer.element('RaymarchCanvas', { background: true, ...settings }, depth - 1, children)
}

function importOf(names: ReadonlySet<string>, entry: string): string[] {
  const write = (isBroken: boolean): string =>
    `import ${enclose('{}', [...names].sort(), { isBroken, hasTrailingComma: true })} from '${entry}'`
  return names.size > 0 ? [write(write(false).length > WIDTH)] : []
}

/**
 * Writes a scene as a `.tsx` file: one component, which draws the same picture as a background. It throws for whatever
 * `stringifyScene` does.
 */
export function toJsx(scene: Scene, { name = '' }: JsxOptions = {}): string {
  const writer = new JsxWriter()
  const canvas = writeCanvas(writer, JSON.parse(stringifyScene(scene)) as JsonObject)
  const imports = [...importOf(writer.components, 'raymarch-kit'), ...importOf(writer.motions, 'raymarch-kit/scene')]
  const component = `export function ${componentName(name)}() {\n  return (\n${indent(indent(canvas))}\n  )\n}`
  const constants = [...writer.constants].map(
    ([text, constant]) => `const ${constant} = ${text.includes('\n') ? templateLiteral(text) : stringLiteral(text)}`,
  )
  return `${[imports.join('\n'), component, ...constants].join('\n\n')}\n`
}
