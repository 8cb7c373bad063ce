import { pageReaderModule } from './lazy-reader.ts'
import * as reader from './PageReader.ts'

/** Brings along the code for anchors, which a canvas would fetch. */
export function providePageReader(): void {
  pageReaderModule.provide(reader)
}
