// Data as source code that runs wherever it is pasted. What only this page has gets a stand-in, and a comment says so.
import {
  describeLiveObject,
  enclose,
  fieldName,
  FIRST_FRAME,
  isPlainObject,
  numbersOf,
  stringLiteral,
} from '@raymarch-kit/scene'
import { sourceOf } from './function-source.ts'

/** `code` is missing where nothing can stand in. */
interface Written {
  readonly code?: string
  readonly note?: string
}

type Write = (value: unknown) => Written

const comment = (note: string): string => `/* ${note.replaceAll('*/', '* /')} */`

const withNote = ({ code = 'undefined', note }: Written): string => (note ? `${code} ${comment(note)}` : code)

/** What `read` gives, in place of something that would not run elsewhere. */
function standIn(read: () => unknown, what: string, write: Write): Written {
  try {
    const { code } = write(read())
    if (code !== 'undefined') return { code, note: code ? `in place of ${what}` : what }
  } catch {
    // It is noted below, as one that gives nothing is.
  }
  return { note: what }
}

function writeFunction(given: (frame: object) => unknown, write: Write): Written {
  const { code, needs } = sourceOf(given)
  if (code && needs.length === 0) return { code }
  const what = code ? `a function that needs ${needs.join(', ')}: ${code}` : 'a bound function'
  return standIn(() => given(FIRST_FRAME), what, write)
}

/** A picture's URL, or a selector for any other element. */
function addressOf(element: Element): unknown {
  if (element instanceof HTMLImageElement) return { url: element.src }
  if (element instanceof HTMLCanvasElement) return { url: element.toDataURL() }
  return element.id ? `#${CSS.escape(element.id)}` : undefined
}

function writeLiveObject(value: object, what: string, write: Write): Written {
  if ('nodeType' in value) return standIn(() => addressOf(value as Element), what, write)
  if ('current' in value && isPlainObject(value)) return write(value.current ?? undefined)
  const { get } = value as { get?: () => unknown }
  return standIn(() => get?.call(value), what, write)
}

/** A node that has lost one of these has no shape. */
const SHAPE_SOURCES = ['source', 'geometry']

function writeFields(value: object, write: Write): Written {
  const fields: string[] = []
  const leftOut: string[] = []
  for (const [name, part] of Object.entries(value)) {
    const written = write(part)
    if (written.code === 'undefined') continue
    if (written.code) fields.push(`${fieldName(name)}: ${withNote(written)}`)
    else if ('type' in value && SHAPE_SOURCES.includes(name)) return { note: `a shape made from ${written.note}` }
    else leftOut.push(`${name}, ${written.note}`)
  }
  const code = enclose('{}', fields, { hasTrailingComma: true })
  return { code, note: leftOut.length > 0 ? `left out: ${leftOut.join('; ')}` : undefined }
}

function writeValue(value: unknown, ancestors: readonly unknown[]): Written {
  if (typeof value === 'string') return { code: stringLiteral(value) }
  if (typeof value === 'symbol') return { note: 'a symbol' }
  if (ancestors.includes(value)) return { note: 'a cycle' }
  const write: Write = (part) => writeValue(part, [...ancestors, value])
  if (typeof value === 'function') return writeFunction(value as () => unknown, write)
  if (typeof value !== 'object' || value === null) return { code: String(value) }
  if (Array.isArray(value)) {
    const items = Array.from(value, (item) => withNote(write(item)))
    return { code: enclose('[]', items, { hasTrailingComma: true }) }
  }
  const live = describeLiveObject(value)
  if (live) return writeLiveObject(value, live, write)
  // A drawing paints on a context, which is no frame.
  if ('paint' in value && typeof value.paint === 'function' && sourceOf(value.paint).needs.length > 0) {
    return { note: 'a drawing' }
  }
  return isPlainObject(value) ? writeFields(value, write) : write(numbersOf(value))
}

/** Numbers are written in full, and a function as its source if it needs nothing from the code around it. */
export const toCode = (value: unknown): string => withNote(writeValue(value, []))
