// The JSON Schemas of single fields. A motion holds values of its own field, so each kind of field gets a definition.
import { fieldParameter, innerSlot, type MotionParameter, type Slot } from '../motion/definition.ts'
import { MOTIONS } from '../motion/index.ts'
import { describeAllowed, lengthOf, type Parameter } from '../parameter.ts'
import { LARGEST_NUMBER } from '../Value.ts'

export type Schema = Record<string, unknown>

const LARGEST_HEX = 0xffffff

export const anyOf = (options: readonly object[]): Schema =>
  options.length === 1 ? { ...options[0] } : { anyOf: options }

export function objectOf(properties: Record<string, object>, required: readonly string[] = []): Schema {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false }
}

/** An object of one of several kinds. Unlike with `oneOf`, an editor then reports only the named kind's mistakes. */
export function tagged(tag: string, kinds: Record<string, Schema>): Schema {
  return {
    type: 'object',
    required: [tag],
    properties: { [tag]: { enum: Object.keys(kinds) } },
    allOf: Object.entries(kinds).map(([name, schema]) => ({
      if: { properties: { [tag]: { const: name } }, required: [tag] },
      // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own keyword
      then: schema,
    })),
  }
}

const listOf = (items: Schema, minItems: number, maxItems?: number): Schema => ({
  type: 'array',
  items,
  minItems,
  maxItems,
})

function numberWithin({ above, min = -LARGEST_NUMBER, max = LARGEST_NUMBER, integer }: Parameter): Schema {
  const lower = above === undefined ? { minimum: min } : { exclusiveMinimum: above }
  return { type: integer ? 'integer' : 'number', ...lower, maximum: max }
}

/** The pointer is a point of the camera's view, so it stands only in a vector or a component, and not in the camera's. */
const takesPointer = (slot: Slot): boolean =>
  !('isOfCamera' in slot) && (slot.kind === 'vector' || slot.axis !== undefined)

/** That of an `other` parameter, which is text unless it says. Strict validators take one type at a time. */
function declared({ schema = { type: 'string' } }: Parameter): Schema {
  const { type, ...rest } = schema as Schema
  return Array.isArray(type) ? anyOf(type.map((each: string) => ({ type: each, ...rest }))) : { ...schema }
}

/** What a shader's uniform may be. Its GLSL decides the rest. */
const UNIFORM: Slot = { kind: 'other', default: undefined, description: '', axis: 0 }

export class ValueSchemas {
  readonly definitions: Record<string, Schema> = {}

  /** A reference to a definition, which is made on first use and may refer to itself. */
  define(name: string, make: () => Schema): Schema {
    const key = name.replaceAll(/[^\w.-]+/g, '_')
    if (!Object.hasOwn(this.definitions, key)) Object.assign((this.definitions[key] = {}), make())
    return { $ref: `#/definitions/${key}` }
  }

  /** A declared field, with the help that an editor shows. */
  field(parameter: Parameter): Schema {
    const { description, optional, words, kind } = parameter
    const options = [...(kind === 'choice' ? [] : [this.#value(parameter)]), ...(words ? [{ enum: words }] : [])]
    // Draft 7 ignores whatever stands beside a `$ref`, so even one option goes in a list.
    return { description, default: optional ? undefined : parameter.default, anyOf: options }
  }

  #value(slot: Slot): Schema {
    if (slot.isRecord) return { type: 'object', additionalProperties: this.#value(UNIFORM) }
    if (slot.kind === 'other' && slot.axis === undefined) return declared(slot)
    if (slot.isFixed) return anyOf(this.#plainForms(slot))
    const allowed = describeAllowed({ ...slot, words: undefined }) || 'a uniform'
    const name = [
      allowed,
      slot.kind === 'color' && slot.min === undefined && 'as an amount',
      takesPointer(slot) && 'or the pointer',
    ]
    return this.define(name.filter(Boolean).join(' '), () => anyOf([...this.#plainForms(slot), this.#motion(slot)]))
  }

  #plainForms(slot: Slot): Schema[] {
    const { kind, spreads, item } = slot
    if (kind === 'number') return [numberWithin(slot)]
    if (item) {
      const each = this.#value(item)
      return [listOf(each, slot.minItems ?? 1, slot.maxItems), ...(spreads ? this.#plainForms(item) : [])]
    }
    if (kind === 'other') {
      const scalars = ['number', 'boolean', 'string', 'null'].map((type) => ({ type }))
      return [...scalars, listOf(this.#value(slot), 0), { type: 'object', properties: { motion: false } }]
    }
    const length = lengthOf(slot)
    const component = this.#value({ ...slot, kind: 'number', length: 1, spreads: false, axis: 0 })
    const forms = [listOf(component, length, length), ...(spreads ? [numberWithin(slot)] : [])]
    if (kind === 'matrix') return forms
    const names = (kind === 'color' ? ['r', 'g', 'b'] : ['x', 'y', 'z']).slice(0, length)
    forms.push(objectOf(Object.fromEntries(names.map((name) => [name, numberWithin(slot)])), names))
    if (kind !== 'color') return forms
    return [{ type: 'string' }, ...forms, ...(spreads ? [] : [{ type: 'integer', minimum: 0, maximum: LARGEST_HEX }])]
  }

  #motion(slot: Slot): Schema {
    const kinds = Object.entries(MOTIONS)
      .filter(([name]) => name !== 'pointer' || takesPointer(slot))
      .map(([name, { description, parameters }]) => {
        const fields = Object.entries<MotionParameter>(parameters)
        const properties = Object.fromEntries(
          fields.map(([key, field]) => [key, this.#motionField(name, key, field, slot)]),
        )
        const required = fields.filter(([, { isRequired }]) => isRequired).map(([key]) => key)
        return [name, objectOf({ motion: { const: name, description }, ...properties }, required)]
      })
    return tagged('motion', Object.fromEntries(kinds))
  }

  #motionField(motion: string, name: string, field: MotionParameter, slot: Slot): Schema {
    const { takes, description } = field
    if (!takes) return this.define(`${motion}.${name}`, () => this.field(field))
    if (takes === 'value' || takes === 'amount')
      return { description, anyOf: [this.#value(fieldParameter(field, slot))] }
    const value = this.#value(innerSlot(slot, takes))
    if (takes === 'amounts') return { description, ...listOf(value, 1) }
    const key = [{ type: 'number' }, value, { anyOf: [{ type: 'string' }, { type: 'null' }] }]
    const tuple = (length: number): Schema => ({
      type: 'array',
      items: key.slice(0, length),
      minItems: length,
      maxItems: length,
    })
    return { description, ...listOf(anyOf([tuple(2), tuple(3)]), 1) }
  }
}
