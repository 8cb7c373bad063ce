/** What a file in `suites/` exports. It runs in the browser, and each case gets a fresh page. */
export interface Suite {
  title: string
  cases: readonly string[]
  run: (name: string, seed: number) => Row | Promise<Row>
}

/** One line of the suite's table, by column heading. */
export type Row = Record<string, string>

declare global {
  /** The main thread's own time since the first call, without its waits for the GPU or for a core. */
  function processorSeconds(): Promise<Record<`${'Script' | 'RecalcStyle' | 'Layout' | 'Task'}Duration`, number>>
}
