// Writes the reference in docs/blocks.md from the comments in the .glsl files: `node tools/block-docs.ts`.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

const ROOT = join(import.meta.dirname, '..')
export const PAGE: string = join(ROOT, 'docs/blocks.md')
const MARK = '<!-- The rest of this page is written by `node tools/block-docs.ts`. -->'
const GROUPS = ['shapes', 'operators', 'patterns', 'lighting', 'marching']
// A comment, if there is one, and then a struct or the head of a function.
const ENTRY = /^((?:\/\/.*\n)*)(struct Rm\w+ \{[^}]*\}|\w+ rm\w+\([^)]*\))/gm

function describeFile(path: string): string[] {
  const mark = path.includes('extra-blocks') ? ' †' : ''
  return Array.from(readFileSync(join(ROOT, path), 'utf8').matchAll(ENTRY), ([, comment, code]) => {
    const signature = code.replaceAll(/\/\/.*/g, '').replaceAll(/\s+/g, ' ')
    const text = comment
      .replaceAll(/^\/\/ ?/gm, '')
      .replaceAll('\n', ' ')
      .replaceAll(' * ', ' × ')
      .trim()
    return `- \`${signature}\`${mark}${text && `\\\n  ${text}`}`
  })
}

export function renderPage(): string {
  const paths = globSync('packages/glsl/src/*blocks/*/*.glsl', { cwd: ROOT })
  paths.sort((a, b) => (basename(a, '.glsl') < basename(b, '.glsl') ? -1 : 1))
  const groupOf = (path: string): string => basename(dirname(path))
  const sections = [...new Set([...GROUPS, ...paths.map(groupOf)])].map((group) => {
    const entries = paths.filter((path) => groupOf(path) === group).flatMap(describeFile)
    return `## ${group[0].toUpperCase()}${group.slice(1)}\n\n${entries.join('\n')}\n`
  })
  const [introduction] = readFileSync(PAGE, 'utf8').split(MARK)
  return `${introduction}${MARK}\n\n${sections.join('\n')}`
}

if (import.meta.main) writeFileSync(PAGE, renderPage())
