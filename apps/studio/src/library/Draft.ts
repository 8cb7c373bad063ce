import { parseScene, type SceneFile } from 'raymarch-kit/scene'
import type { Entry, Shelf } from './Shelf.ts'

const FILE_VERSION = 1

/** Unlike `crypto.randomUUID`, this also works on a page that is served over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

/** Today's format is taken as it is, so that no check can ever lock someone out of their own work. */
export function readStored(file: string): SceneFile {
  const scene = JSON.parse(file) as SceneFile
  return scene.version === FILE_VERSION ? scene : parseScene(scene)
}

/** A scene in this tab's memory, and how much of it has reached the shelf. */
export class Draft {
  id = newId()
  name: string
  scene: SceneFile
  isUntouched = false
  changedAt = Date.now()
  /** Every record that this tab read or wrote for it, and that may still be on the shelf. The latest is last. */
  keys: readonly string[] = [newId()]
  #changes = 1
  #savedChanges = 0

  constructor(name: string, scene: SceneFile) {
    this.name = name
    this.scene = scene
  }

  static fromShelf({ key, id, name, savedAt, isUntouched }: Entry, file: string): Draft {
    const draft = Object.assign(new Draft(name, readStored(file)), { id, isUntouched, changedAt: savedAt, keys: [key] })
    draft.#changes = 0
    return draft
  }

  get isSaved(): boolean {
    return this.#savedChanges === this.#changes
  }

  /** Its scene file. The checks of `stringifyScene` would take too long in the middle of a drag. */
  get file(): string {
    return JSON.stringify(Object.assign({ version: FILE_VERSION }, this.scene))
  }

  get entry(): Entry {
    const { id, name, changedAt, isUntouched } = this
    return { key: this.keys.at(-1)!, id, name, savedAt: changedAt, isUntouched }
  }

  change(fields: Partial<Pick<Draft, 'id' | 'name' | 'scene'>>): void {
    Object.assign(this, fields, { isUntouched: false, changedAt: Date.now() })
    this.#changes++
  }

  /** Says whether another tab has saved changes of its own to the same scene. */
  async save(shelf: Shelf): Promise<{ hasRival: boolean }> {
    const [changes, replaced, { id }] = [this.#changes, this.keys, this]
    const added = newId()
    this.keys = [...replaced, added]
    let absent: readonly string[] = [added]
    try {
      const { hasRival } = await shelf.write(this.entry, this.file, replaced)
      absent = replaced
      this.#savedChanges = changes
      return { hasRival: hasRival && id === this.id }
    } finally {
      this.keys = this.keys.filter((key) => !absent.includes(key))
    }
  }
}
