import { join } from 'node:path'
import { type Browser, type BrowserContextOptions, type Page } from 'playwright'
import { createServer } from 'vite'

const ROOT = join(import.meta.dirname, '../..')

export interface SourceServer {
  /** Opens an empty page that can `import()` any file of the repository by its path from the root. */
  open: (browser: Browser, options?: BrowserContextOptions) => Promise<Page>
  close: () => Promise<void>
}

/** Serves the repository's source, with React's production build and the finest clock that a page can have. */
export async function serveSource(entries: string[]): Promise<SourceServer> {
  process.env.NODE_ENV = 'production'
  const server = await createServer({
    root: ROOT,
    cacheDir: join(ROOT, 'node_modules/.vite-source'),
    logLevel: 'error',
    optimizeDeps: { entries },
    server: {
      hmr: false,
      watch: null,
      headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    },
  })
  await server.listen()
  const open = async (browser: Browser, options?: BrowserContextOptions): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, ...options })
    page.on('pageerror', console.error)
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
    await page.goto(`${server.resolvedUrls!.local[0]}tests/support/blank.html`)
    return page
  }
  return { open, close: () => server.close() }
}
