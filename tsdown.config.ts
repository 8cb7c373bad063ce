import { defineConfig } from 'tsdown'
import { glsl } from './tools/glsl-plugin.ts'

export default defineConfig({
  entry: {
    index: 'packages/react/src/index.ts',
    scene: 'packages/scene/src/public.ts',
    dom: 'packages/runtime/src/dom.ts',
    three: 'packages/three/src/index.ts',
    presets: 'packages/presets/src/index.ts',
    glsl: 'packages/glsl/src/public.ts',
    leva: 'packages/leva/src/index.ts',
  },
  platform: 'neutral',
  // A file for each module lets an app's bundler drop whatever it doesn't import.
  unbundle: true,
  dts: true,
  deps: { onlyBundle: [] },
  outputOptions: {
    // `leva/plugin` is a folder, which Node can't import. package.json names the file for Node, and for bundlers.
    paths: { 'leva/plugin': '#leva-plugin' },
    // `npm pack` leaves out any folder named node_modules.
    entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, '')}.js`,
  },
  plugins: [glsl({ lean: true })],
  checks: { moduleLevelDirective: false },
})
