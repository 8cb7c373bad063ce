// The repository's docs, as the Storybook bundles them. Each is named by its path from docs/.
import { storyNameFromExport, toId } from 'storybook/internal/csf'

const FOLDER = '../../../../docs/'

const byName = (files: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(files).map(([path, content]) => [path.slice(FOLDER.length), content]))

/** Each page's Markdown. */
export const PAGES: Map<string, string> = byName(
  import.meta.glob<string>('../../../../docs/*.md', { eager: true, query: '?raw', import: 'default' }),
)

/** Each picture's URL. */
export const PICTURES: Map<string, string> = byName(
  import.meta.glob<string>('../../../../docs/images/*', { eager: true, query: '?url', import: 'default' }),
)

/** A page's story is exported under the page's name: `FirstScene` for first-scene.md. */
export const storyIdOf = (page: string): string => toId('guides', storyNameFromExport(page.replace(/\.md$/, '')))
