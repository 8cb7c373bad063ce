// Fields whose declarations leave their checks to whatever uses them: text, files and free lists.
import { isMotion, type Parameter } from 'raymarch-kit/scene'
import type { EditorProps } from './FieldRow.tsx'

const ENVIRONMENTS = ['sky', 'studio']

/** One of the plain values in a motion. */
function sampleOf(value: unknown): unknown {
  if (!isMotion(value)) return value
  const { to, rate, of, keys } = value as { to?: unknown; rate?: unknown; of?: unknown[]; keys?: unknown[][] }
  return sampleOf(to ?? rate ?? of?.[0] ?? keys?.[0][1] ?? [0, 0, 0])
}

/** The parameter that a control can be made from. Where the declaration doesn't tell, its schema or the value does. */
export function asControllable({ field, parameter, value, inherited }: EditorProps): Parameter {
  const { kind, words, schema, description } = parameter
  const shown = value ?? inherited ?? parameter.default
  if (kind === 'color' && shown !== 'source') return { ...parameter, words: undefined }
  if (kind === 'matrix')
    return { ...parameter, kind: 'list', minItems: 16, item: { kind: 'number', default: 0, description } }
  if (kind !== 'other' || parameter.isRecord) return parameter
  if (field === 'environment' && ENVIRONMENTS.includes((shown as string | undefined) ?? 'sky')) {
    return { ...parameter, kind: 'choice', words: ENVIRONMENTS, default: 'sky' }
  }
  if (words && words.length > 1 && words.includes(shown as string))
    return { ...parameter, kind: 'choice', schema: undefined }

  const { type, minItems } = (schema ?? {}) as { type?: unknown; minItems?: number }
  // Only a GLSL shape's uniforms have an empty schema. They may move, as other such fields may not.
  const isUniform = schema !== undefined && Object.keys(schema).length === 0
  const sample = sampleOf(shown)
  const plain = { ...parameter, words: undefined, isFixed: !isUniform }
  if (type === 'number') return { ...plain, kind: 'number', default: 1, optional: true }
  if (Array.isArray(sample) && (Array.isArray(sample[0]) || sample.length > 3)) {
    return {
      ...plain,
      kind: 'list',
      minItems,
      item: { kind: 'other', default: undefined, description, schema: isUniform ? {} : undefined },
    }
  }
  if (Array.isArray(sample)) return { ...plain, kind: 'vector', length: sample.length }
  if (!isUniform || typeof sample === 'boolean') return plain
  return { ...plain, kind: typeof sample === 'number' ? 'number' : 'color' }
}
