import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renderToStaticMarkup } from 'react-dom/server'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import { expect, test } from 'vitest'
import * as guides from './Guides.stories.tsx'
import { Markdown } from './Markdown.tsx'
import { PAGES, PICTURES, storyIdOf } from './pages.ts'

const ROOT = join(import.meta.dirname, '../../../..')
const files = globSync(['*.md', 'docs/*.md'], { cwd: ROOT }).map((file) => join(ROOT, file))
const html = new Map(files.map((file) => [file, renderToStaticMarkup(<Markdown text={readFileSync(file, 'utf8')} />)]))
const links = files.flatMap((file) =>
  Array.from(html.get(file).matchAll(/<(?:a href|img src)="(?!https?:)([^"#]*)#?([^"]*)"/g), ([, path, heading]) => ({
    file,
    target: path ? join(dirname(file), path) : file,
    heading,
  })),
)

test('every relative link, anchor and picture in the docs resolves', () => {
  expect(links.length).toBeGreaterThan(50)
  const resolves = ({ target, heading }) =>
    existsSync(target) && (!heading || html.get(target)?.includes(` id="${heading}"`))
  expect(links.filter((link) => !resolves(link))).toEqual([])
})

test('every picture is on a page', () => {
  const targets = links.map(({ target }) => target)
  expect([...PICTURES.keys()].filter((picture) => !targets.includes(join(ROOT, 'docs', picture)))).toEqual([])
})

test('every page has a story, under the id that links lead to', () => {
  const { default: meta, ...stories } = guides
  const ids = Object.entries(stories).map(([name, { args }]) => [
    args.page,
    toId(meta.title, storyNameFromExport(name)),
  ])
  expect(Object.fromEntries(ids)).toEqual(Object.fromEntries([...PAGES.keys()].map((page) => [page, storyIdOf(page)])))
})
