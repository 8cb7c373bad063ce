import { mergeConfig } from 'vite'
import kitConfig from '../../vite.config.ts'

// With relative URLs, the build runs from any path.
export default mergeConfig(kitConfig, {
  base: './',
  // An editor needs at once much of what a page fetches lazily.
  build: { chunkSizeWarningLimit: 3000, rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
})
