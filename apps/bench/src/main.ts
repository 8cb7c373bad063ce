// Usage: pnpm bench [--backend swiftshader|llvmpipe|gpu] [--seed N] [SUITE[:CASE]...]
import { readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright'
import { launchOptions } from '../../../tests/support/chromium.ts'
import { serveSource } from '../../../tests/support/serve.ts'
import type { Row, Suite } from './suite.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { backend: { type: 'string', default: 'swiftshader' }, seed: { type: 'string', default: '1' } },
})
const files = new Map(readdirSync(join(import.meta.dirname, 'suites')).map((file) => [parse(file).name, file]))
const wanted = (positionals.length > 0 ? positionals : [...files.keys()]).map((argument) => argument.split(':'))
for (const [name] of wanted) {
  if (!files.has(name)) throw new Error(`Unknown suite "${name}": expected ${[...files.keys()].join(', ')}`)
}

const server = await serveSource(['apps/bench/src/suites/*'])
const options = launchOptions(values.backend)
const browser = await chromium.launch({
  ...options,
  args: [...options.args!, '--js-flags=--expose-gc', '--enable-precise-memory-info'],
})

/** Evaluates `expression` in a fresh page, where `suite` is the export of that file. */
async function withSuite<Result>(file: string, expression: string): Promise<Result> {
  const page = await server.open(browser)
  const devTools = await page.context().newCDPSession(page)
  await page.exposeFunction('processorSeconds', async () => {
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
    const { metrics } = await devTools.send('Performance.getMetrics')
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]))
  })
  const result = await page.evaluate<Result>(
    `import('/apps/bench/src/suites/${file}').then(({ suite }) => ${expression})`,
  )
  await page.close()
  return result
}

const tableLine = (cells: string[]): string => `| ${cells.join(' | ')} |`

try {
  for (const [name, only] of wanted) {
    const file = files.get(name)!
    const { title, cases } = await withSuite<Omit<Suite, 'run'>>(file, '({ title: suite.title, cases: suite.cases })')
    console.log(`\n${title} (${values.backend}, seed ${values.seed})\n`)
    const chosen = cases.filter((each) => each.startsWith(only ?? ''))
    let lastHeadings = ''
    for (const each of chosen) {
      const row = await withSuite<Row>(file, `suite.run(${JSON.stringify(each)}, ${Number(values.seed)})`)
      const headings = ['', ...Object.keys(row)]
      if (lastHeadings !== String(headings)) {
        console.log(`${lastHeadings && '\n'}${tableLine(headings)}\n${tableLine(headings.map(() => '---'))}`)
      }
      lastHeadings = String(headings)
      console.log(tableLine([each, ...Object.values(row)]))
    }
  }
} finally {
  await browser.close()
  await server.close()
}
