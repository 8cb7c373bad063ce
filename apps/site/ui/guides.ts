// The repository's guides, read while the site builds.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const DOCS = join(process.cwd(), '../../docs')

export const readGuide = (guide: string): string => readFileSync(join(DOCS, `${guide}.md`), 'utf8')

export const titleOf = (guide: string): string => /^# (.+)/m.exec(readGuide(guide))![1]

/** In the order of the README's table of guides. */
export function listGuides(): string[] {
  const readme = readFileSync(join(DOCS, '../README.md'), 'utf8')
  const rank = (file: string): number => readme.lastIndexOf(`docs/${file}`)
  const files = readdirSync(DOCS).filter((file) => file.endsWith('.md'))
  return files.toSorted((a, b) => rank(a) - rank(b)).map((file) => file.replace(/\.md$/, ''))
}
