// The code samples in the README and the docs, for type checks, for running them, and for their pictures.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Page } from 'playwright'
import { ROOT } from './run.ts'
import { serveSource, type SourceServer } from './serve.ts'

export interface Example {
  /** From a first line such as `// app/Hero.tsx`, which lets another example import it; otherwise from its line. */
  file: string
  code: string
  /** The name of the `.webp` picture that follows it, which shows the component that it exports. */
  picture?: string
}

const EXAMPLE = /^( *)```(tsx?)\n(.*?)^\1```(?:\s+!\[[^\]]*\]\(images\/([\w-]+)\.webp\))?/gms
/** Inside the repository, so that the examples find its packages. */
const FOLDER = '.examples'
const HOST = 'tests/support/example-host.tsx'

export const docPages = (): string[] => globSync(['README.md', 'docs/*.md'], { cwd: ROOT })

/** The `ts` and `tsx` blocks of a Markdown page. */
export function examplesOf(page: string): Example[] {
  const text = readFileSync(join(ROOT, page), 'utf8')
  return [...text.matchAll(EXAMPLE)].map(({ 2: language, 3: code, 4: picture, index }) => {
    const line = text.slice(0, index).split('\n').length
    return { file: /^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1] ?? `line-${line}.${language}`, code, picture }
  })
}

export interface ExampleServer extends SourceServer {
  /** The path of each example that has a picture, by the picture's name. */
  pictured: Map<string, string>
}

/** Serves the examples of these pages as modules, which run the kit from its source. */
export async function serveExamples(pages: string[]): Promise<ExampleServer> {
  const pictured = new Map<string, string>()
  for (const page of pages) {
    for (const { file, code, picture } of examplesOf(page)) {
      const path = `${FOLDER}/${page}/${file}`
      mkdirSync(dirname(join(ROOT, path)), { recursive: true })
      writeFileSync(join(ROOT, path), code)
      if (picture) pictured.set(picture, path)
    }
  }
  const server = await serveSource([HOST, ...pictured.values()])
  async function close(): Promise<void> {
    await server.close()
    rmSync(join(ROOT, FOLDER), { recursive: true })
  }
  return { ...server, pictured, close }
}

/** Mounts an example in `#example` at time 0, and waits for its picture. It throws if the example logs an error. */
export async function showExample(page: Page, path: string): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.evaluate(`import('/${HOST}').then(({ show }) => show('/${path}'))`)
}
