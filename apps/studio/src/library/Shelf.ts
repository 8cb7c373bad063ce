// The browser's store of scenes. A save never changes a record: it adds one, and removes those that it was made from.
// So two tabs that start from one record end with two, and neither can overwrite the other.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb'

/** One saved state of a scene. */
export interface Entry {
  /** New with each save. */
  readonly key: string
  /** The same for as long as the scene lasts. */
  readonly id: string
  readonly name: string
  /** In milliseconds since 1970. */
  readonly savedAt: number
  /** Set while it is only a preset that someone is looking at. */
  readonly isUntouched: boolean
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { id: string } }
  /** The text of each entry's scene file, under the entry's key. */
  files: { key: string; value: string }
  thumbnails: { key: string; value: Blob }
}

const STORES = ['entries', 'files', 'thumbnails'] as const

export class Shelf {
  readonly name: string
  #database?: Promise<IDBPDatabase<Schema>>

  constructor(name: string) {
    this.name = name
  }

  /** The latest first. */
  async list(): Promise<Entry[]> {
    const entries = await (await this.#open()).getAll('entries')
    return entries.sort((first, second) => second.savedAt - first.savedAt)
  }

  async read(key: string): Promise<string | undefined> {
    return (await this.#open()).get('files', key)
  }

  /** Adds an entry in place of those with the `replaced` keys, all or nothing. Says whether the scene has another one too. */
  async write(entry: Entry, file: string, replaced: readonly string[]): Promise<{ hasRival: boolean }> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite')
    const entries = transaction.objectStore('entries')
    const requests = [
      transaction.objectStore('files').put(file, entry.key),
      entries.put(entry),
      ...replaced.flatMap((key) => STORES.map((store) => transaction.objectStore(store).delete(key))),
    ]
    const count = entries.index('id').count(entry.id)
    // It then needs no further word from this page, which may be closing.
    transaction.commit()
    await Promise.all([transaction.done, count, ...requests])
    return { hasRival: (await count) > 1 }
  }

  async remove(keys: readonly string[]): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite')
    const requests = keys.flatMap((key) => STORES.map((store) => transaction.objectStore(store).delete(key)))
    await Promise.all([transaction.done, ...requests])
  }

  async readThumbnail(key: string): Promise<Blob | undefined> {
    return (await this.#open()).get('thumbnails', key)
  }

  async writeThumbnail(key: string, picture: Blob): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite')
    const isStillThere = await transaction.objectStore('entries').count(key)
    await Promise.all([transaction.done, isStillThere && transaction.objectStore('thumbnails').put(picture, key)])
  }

  /** A connection that was refused or closed, as when the site's data is cleared, is tried again on the next use. */
  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => void (this.#database = undefined)
    this.#database ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'key' }).createIndex('id', 'id')
        database.createObjectStore('files')
        database.createObjectStore('thumbnails')
      },
      blocking(_version, _next, { target }) {
        ;(target as IDBDatabase).close()
        forget()
      },
      terminated: forget,
    })
    this.#database.catch(forget)
    return this.#database
  }
}
