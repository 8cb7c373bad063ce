import { unexpected, ValueError } from '@raymarch-kit/scene'
import { isRecord, type Project, TAB_NAMES, tabNamed } from './project.ts'
import { readExport } from './read-export.ts'

const MOST_CHARACTERS = 1_000_000

function checkSize(characters: number): void {
  if (characters <= MOST_CHARACTERS) return
  throw new ValueError('source', `it has ${characters} characters, and the limit is ${MOST_CHARACTERS}`)
}

function readText(text: string): Project {
  checkSize(text.length)
  // Between JSON's tokens only plain spaces will do, and in the code the others mean the same.
  const json = text.replace(/\p{Zs}/gu, ' ').replace(/^[\s\p{Cf}]*(?:```\w*\s*)?(?:\/\/.*\s*)*|```\s*$/gu, '')
  if (!/^[[{]/.test(json)) return { tabs: { image: { code: text } } }
  let parsed: unknown
  try {
    parsed = JSON.parse(json.trim())
  } catch (error) {
    throw new ValueError('source', `it starts like a Shadertoy export, but is not JSON: ${(error as Error).message}`)
  }
  return readObject(parsed)
}

function readTabs(given: Record<string, unknown>): Project {
  const tabs: Project['tabs'] = {}
  for (const [key, code] of Object.entries(given)) {
    if (code === undefined || /^sound$/i.test(key)) continue
    const name = tabNamed(key)
    if (!name) {
      const allowed = `an export with "renderpass", or the tabs ${TAB_NAMES.join(', ')}`
      throw unexpected('source', allowed, key)
    }
    if (typeof code !== 'string') throw unexpected(`source.${key}`, 'GLSL as text', code)
    if (code.trim() || name === 'image') tabs[name] = { code }
  }
  return { tabs, hasSound: Boolean(given.sound ?? given.Sound) }
}

function readObject(source: unknown): Project {
  const list = isRecord(source) ? source.shaders : source
  if (Array.isArray(list) && list.length !== 1) {
    throw new ValueError('source', `it holds ${list.length} shaders; pass one of them`)
  }
  const one: unknown = Array.isArray(list) ? list[0] : source
  if (!isRecord(one)) throw unexpected('source', 'GLSL, an object of tabs or a Shadertoy export', one)
  if (typeof one.Error === 'string') throw new ValueError('source', `it is an error from Shadertoy: ${one.Error}`)
  if ('Shader' in one) return readExport(one.Shader)
  return 'renderpass' in one || 'info' in one ? readExport(one) : readTabs(one)
}

/** Throws a `ValueError` that says what is wrong with a source that can't be read. */
export function readSource(source: unknown): Project {
  const project = typeof source === 'string' ? readText(source) : readObject(source)
  if (!project.tabs.image) throw new ValueError('source', 'it has no Image tab')
  checkSize(Object.values(project.tabs).reduce((sum, { code }) => sum + code.length, 0))
  return project
}
