import { mergeConfig } from 'vite'
import kitConfig from '../../vite.config.ts'

// With relative URLs, the build runs from any path.
export default mergeConfig(kitConfig, { base: './', build: { chunkSizeWarningLimit: 2000 } })
