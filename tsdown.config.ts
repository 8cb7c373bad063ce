import { globSync, readFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'
import { glsl } from './tools/glsl-plugin.ts'
import { moveDescriptions } from './tools/move-descriptions.ts'
import { sceneSchemaPlugin } from './tools/scene-schema.ts'

/** Small libraries that go into the build, so that a page with no bundler needs no import map for them. */
const BUNDLED = ['bezier-easing', 'jsonc-parser']

/** The licence of the library that a built file comes from, which has to travel with it. */
function licenceFor({ name }: { name: string }): string {
  const library = BUNDLED.find((each) => name.includes(`node_modules/${each}/`))
  if (!library) return ''
  const [file] = globSync(`node_modules/${library}/LICENSE*`)
  return `/* ${library}\n\n${readFileSync(file, 'utf8')}*/`
}

export default defineConfig({
  entry: {
    index: 'packages/react/src/index.ts',
    scene: 'packages/scene/src/public.ts',
    dom: 'packages/runtime/src/dom.ts',
    three: 'packages/three/src/index.ts',
    presets: 'packages/presets/src/index.ts',
    glsl: 'packages/glsl/src/public.ts',
    export: 'packages/export/src/index.ts',
    leva: 'packages/leva/src/index.ts',
  },
  platform: 'neutral',
  // A file for each module lets an app's bundler drop whatever it doesn't import.
  unbundle: true,
  dts: true,
  deps: { onlyBundle: BUNDLED },
  // jsonc-parser's `main` is UMD.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  outputOptions: {
    postBanner: licenceFor,
    // `leva/plugin` is a folder, which Node can't import. package.json names the file for Node, and for bundlers.
    paths: { 'leva/plugin': '#leva-plugin' },
    // `npm pack` leaves out any folder named node_modules.
    entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, '')}.js`,
  },
  plugins: [glsl({ lean: true }), moveDescriptions(), sceneSchemaPlugin()],
  checks: { moduleLevelDirective: false },
})
