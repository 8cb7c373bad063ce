// Checks on the objects and lists that users write.
import { unexpected, ValueError } from './errors.ts'
import type { ParameterSet } from './parameter.ts'

export type Given = Readonly<Record<string, unknown>>

export const pathTo = (owner: string, name: string): string => (owner ? `${owner}.${name}` : name)

/** Whether an item of a list is one that a condition left out. */
export const isLeftOut = (item: unknown): boolean => item === false || item == null

export function asObject(given: unknown, path: string): Given {
  if (typeof given !== 'object' || !given || Array.isArray(given)) throw unexpected(path || 'scene', 'an object', given)
  return given as Given
}

/** Calls `read` for each item of a list that is not left out. */
export function readList<Item>(
  given: unknown,
  path: string,
  read: (item: Given, path: string, index: number) => Item,
): Item[] {
  if (!Array.isArray(given)) throw unexpected(path, 'a list', given)
  const items: Item[] = []
  given.forEach((item: unknown, index) => {
    const itemPath = `${path}[${index}]`
    if (!isLeftOut(item)) items.push(read(asObject(item, itemPath), itemPath, index))
  })
  return items
}

export function readType<Table extends object>(
  table: Table,
  given: Given,
  path: string,
  field = 'type',
): keyof Table & string {
  const type = given[field]
  if (typeof type === 'string' && Object.hasOwn(table, type)) return type as keyof Table & string
  throw unexpected(`${path}.${field}`, `one of ${Object.keys(table).join(', ')}`, type)
}

/** Throws for a field that is in none of `sets` and `others`, since a misspelt one would be dropped in silence. */
export function rejectUnknownFields(
  given: Given,
  path: string,
  sets: readonly ParameterSet[],
  others: readonly string[],
): void {
  for (const name in given) {
    if (given[name] === undefined || others.includes(name) || sets.some((set) => Object.hasOwn(set, name))) continue
    const known = [...sets.flatMap(Object.keys), ...others].join(', ')
    throw new ValueError(pathTo(path, name), `unknown field; expected one of ${known}`)
  }
}
