import { plainText, withoutMargins } from '@raymarch-kit/glsl'
import { unexpected, ValueError } from '@raymarch-kit/scene'
import { isRecord, type Project, TAB_NAMES, tabNamed } from './project.ts'
import { readExport } from './read-export.ts'

const MOST_CHARACTERS = 1_000_000
const JSON_START = /^[ \t]*[[{][\s[{]{0,99}"/m
const EXPORT_KEY = /"(?:Shader|shaders|renderpass|image|Error)"\s*:/i

function checkSize(characters: number): void {
  if (characters <= MOST_CHARACTERS) return
  throw new ValueError('source', `it has ${characters} characters, and the limit is ${MOST_CHARACTERS}`)
}

/** The JSON in a text, without what came along from the page that it was on. */
function jsonIn(text: string): string | undefined {
  const blocks = withoutMargins(plainText(text)).split(/^[ \t]*(?:`{3,}|~{3,}).*/m)
  for (const block of blocks.map(withoutMargins)) {
    const start = block.search(JSON_START)
    // GLSL has quotes only in its comments.
    if (start < 0 || block.slice(0, start).includes('/*') || !EXPORT_KEY.test(block)) continue
    return block.slice(start, Math.max(block.lastIndexOf('}'), block.lastIndexOf(']')) + 1 || undefined)
  }
  return /^\s*[[{]/.test(blocks[0]) ? blocks[0] : undefined
}

function readText(text: string): Project {
  checkSize(text.length)
  const json = jsonIn(text)
  if (json === undefined) return { tabs: { image: { code: text } } }
  let parsed: unknown
  try {
    parsed = JSON.parse(json)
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
