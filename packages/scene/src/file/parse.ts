import { FILE_VERSION } from '../check/sections.ts'
import { ValueError } from '../errors.ts'
import type { Scene } from '../types.ts'
import { checkFile } from './check-file.ts'
import { locate, readJson, withPlainSpaces } from './read-json.ts'
import { toJson } from './to-json.ts'

/** A scene as it is stored. */
export type SceneFile = Scene & { version: typeof FILE_VERSION }

function fromData(data: unknown): SceneFile {
  const scene = toJson(data)
  checkFile(scene)
  return { version: FILE_VERSION, ...(scene as object) } as SceneFile
}

function fromText(given: string): SceneFile {
  const text = withPlainSpaces(given)
  const data = readJson(text)
  try {
    return fromData(data)
  } catch (error) {
    if (!(error instanceof ValueError)) throw error
    const { line, column } = locate(text, error.path)
    throw Object.assign(error, { line, column, message: `${error.message} (line ${line}, column ${column})` })
  }
}

/**
 * Opens a scene's file from its text, its UTF-8 bytes or its parsed JSON, and returns a checked copy. It runs no code from
 * the file, and needs no page. An error starts with the wrong field's path, or with the line and column of broken JSON.
 */
export function parseScene(file: unknown): SceneFile {
  if (file instanceof ArrayBuffer || ArrayBuffer.isView(file)) return fromText(new TextDecoder().decode(file))
  return typeof file === 'string' ? fromText(file) : fromData(file)
}
