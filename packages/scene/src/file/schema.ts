// The JSON Schema of a scene's file, made from the declarations. It is draft 7, which every editor reads.
import { FILE_VERSION } from '../check/sections.ts'
import { LIGHTS } from '../lights/index.ts'
import type { NodeDefinition } from '../nodes/definition.ts'
import { NODES } from '../nodes/index.ts'
import { orWords, type ParameterSet } from '../parameter.ts'
import { CAMERA, SETTINGS, SKY } from '../settings/index.ts'
import { ANCHOR } from '../space/anchor.ts'
import { SECTIONS, sharedParameters } from './parts.ts'
import { anyOf, objectOf, type Schema, tagged, ValueSchemas } from './ValueSchemas.ts'

const NULL = { type: 'null' }
const FALSE = { const: false }

const mapped = <From, To>(
  table: Readonly<Record<string, From>>,
  map: (item: From, name: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(table).map(([name, item]) => [name, map(item, name)]))

/** `false` and `null` stand where a condition left an item out. */
const listOf = (item: Schema, description: string): Schema => ({
  description,
  type: 'array',
  items: anyOf([item, FALSE, NULL]),
})

export function sceneSchema(): Schema {
  const values = new ValueSchemas()
  const fieldsOf = (parameters: ParameterSet): Record<string, Schema> =>
    mapped(parameters, (each) => values.field(each))

  const shared = {
    name: { description: 'Names it in errors, panels and the generated shader.', type: 'string' },
    visible: { description: '`false` leaves it out, with its children.', type: 'boolean' },
    ...mapped(sharedParameters(), (parameter, name) => values.define(`node.${name}`, () => values.field(parameter))),
    anchor: anyOf([values.field(ANCHOR.anchor), NULL]),
  }
  const node = (): Schema => values.define('node', () => tagged('type', mapped(NODES, nodeOf)))
  const nodeOf = (definition: NodeDefinition, type: string): Schema => {
    const { description, parameters, role } = definition
    const fields = { type: { const: type, description }, ...shared, ...fieldsOf(parameters) }
    if (role === 'shape') return objectOf(fields)
    const children = listOf(node(), 'The nodes in it.')
    return role === 'modifier' && definition.keepsChildrenApart
      ? objectOf({ ...fields, children: { ...children, minItems: 1 } }, ['children'])
      : objectOf({ ...fields, children: anyOf([children, NULL]) })
  }
  const light = tagged(
    'type',
    mapped(LIGHTS, ({ parameters }, type) => objectOf({ type: { const: type }, ...fieldsOf(parameters) })),
  )
  const sections = { ...SECTIONS, camera: mapped(CAMERA, (parameter) => ({ ...parameter, isOfCamera: true })) }
  const otherForms: Record<string, Schema[] | undefined> = {
    sky: [values.field(orWords({ ...SKY.top, description: 'One colour, or `"transparent"`.' }, ['transparent']))],
    occlusion: [FALSE],
    glow: [FALSE],
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A raymarch-kit scene',
    ...objectOf(
      {
        $schema: { type: 'string' },
        version: { description: 'The format of the file.', const: FILE_VERSION },
        ...fieldsOf({
          ...SETTINGS,
          environment: {
            ...SETTINGS.environment,
            schema: { anyOf: [{ enum: ['sky', 'studio'] }, { type: 'string', pattern: '[./:]' }] },
          },
        }),
        ...mapped(sections, (parameters, name) =>
          anyOf([objectOf(fieldsOf(parameters)), NULL, ...(otherForms[name] ?? [])]),
        ),
        lights: listOf(light, 'Giving any replaces the default sun.'),
        shapes: listOf(node(), 'The nodes at the top of its tree.'),
      },
      ['shapes'],
    ),
    definitions: values.definitions,
  }
}
