import { asObject, type Given, isLeftOut, pathTo, readList } from '../fields.ts'
import type { ValueContext } from '../motion/context.ts'
import { Value } from '../Value.ts'

/** What inherits from this has no `__proto__`, and is as fast as a plain object. */
const NO_FIELDS = /* @__PURE__ */ Object.create(null) as object

/** The differences between a scene and its snapshot, where only values differ. */
export class Edits {
  /** Each of the scene's values that differs, and its replacement. */
  readonly values: [Value, Value][] = []
  /** Each snapshot that the user has a new object for, and that object. */
  readonly objects: [Snapshot, Given][] = []

  /** Makes the edits. A second call takes them back. */
  toggle(): void {
    for (const [value, other] of this.values) value.swap(other)
    for (const pair of this.objects) {
      const { data } = pair[0]
      pair[0].data = pair[1]
      pair[1] = data
    }
  }
}

/** The kit's own copy of one object of a scene. Comparing with it also finds what the user edited in place. */
export class Snapshot {
  /** The user's newest object. */
  data: Given
  readonly path: string
  /** For each field that is given: a `Value`, a `Snapshot`, a list of snapshots, or else the input itself. */
  readonly #fields = Object.create(NO_FIELDS) as Record<string, unknown>
  #fieldCount = 0

  constructor(data: unknown, path: string) {
    this.data = asObject(data, path)
    this.path = path
    for (const name in this.data) if (this.data[name] !== undefined) this.keep(name, this.data[name])
  }

  keep<Kept>(name: string, kept: Kept): Kept {
    if (this.#fields[name] === undefined) this.#fieldCount++
    return (this.#fields[name] = kept)
  }

  /** The object in a field, or an empty one. */
  section(name: string): Snapshot {
    const given = this.data[name]
    const section = new Snapshot(given ?? {}, pathTo(this.path, name))
    return given ? this.keep(name, section) : section
  }

  /** Calls `read` for each object in a field's list. `fallback` stands in for a list that is not given. */
  list<Item>(name: string, read: (item: Snapshot) => Item, fallback?: readonly object[]): Item[] {
    const given = this.data[name]
    const snapshots: Snapshot[] = []
    const items = readList(given ?? fallback, pathTo(this.path, name), (item, path, index) =>
      read((snapshots[index] = new Snapshot(item, path))),
    )
    if (Array.isArray(given)) this.keep(name, snapshots).length = given.length
    return items
  }

  /** Adds to `edits` how `data` differs, and says whether that is all. It throws for a wrong value, and changes nothing. */
  compare(data: unknown, edits: Edits, context: ValueContext): boolean {
    const given = asObject(data, this.path)
    if (given !== this.data) edits.objects.push([this, given])
    let count = 0
    for (const name in given) {
      const input = given[name]
      if (input === undefined) continue
      if (!compareField(this.#fields[name], input, edits, context)) return false
      count++
    }
    return count === this.#fieldCount
  }
}

function compareField(kept: unknown, input: unknown, edits: Edits, context: ValueContext): boolean {
  if (kept instanceof Value) {
    if (kept.holds(input)) return true
    const replacement = kept.withInput(input, context)
    if (replacement) edits.values.push([kept, replacement])
    return replacement !== undefined
  }
  if (kept instanceof Snapshot) return kept.compare(input, edits, context)
  return Array.isArray(kept) ? compareList(kept, input, edits, context) : kept === input
}

function compareList(kept: unknown[], input: unknown, edits: Edits, context: ValueContext): boolean {
  if (!Array.isArray(input) || input.length !== kept.length) return false
  for (let index = 0; index < kept.length; index++) {
    const item = kept[index]
    if (!(item instanceof Snapshot ? item.compare(input[index], edits, context) : isLeftOut(input[index]))) return false
  }
  return true
}
