// The built package, as a user's tools see it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as presets from 'raymarch-kit/presets'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { NODES } from '../../packages/scene/src/index.ts'
import { buildWithVite } from '../support/built-app.ts'
import { ENTRIES, projectWith, scratchFolder, TARBALL, writeFiles } from '../support/project.ts'
import { ROOT, run } from '../support/run.ts'

const NEEDS = {
  'raymarch-kit': ['three', 'react', '@react-three/fiber'],
  'raymarch-kit/scene': [],
  'raymarch-kit/dom': [],
  'raymarch-kit/three': ['three'],
  'raymarch-kit/presets': [],
  'raymarch-kit/glsl': [],
  'raymarch-kit/export': ['three'],
  'raymarch-kit/leva': ['three', 'react', 'leva'],
}
const MATERIAL_FOLDERS = {
  RaymarchMaterial: /\/(raymarch|compiler)\//,
  ShadertoyMaterial: /\/shadertoy\//,
  Shadow2DMaterial: /\/shadow2d\//,
}

test('the tarball passes publint and Are the Types Wrong', async () => {
  const folder = scratchFolder()
  await run(ROOT, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder])
  expect(await run(folder, ['publint', '--strict', TARBALL])).toContain('All good')
  expect(await run(folder, ['attw', '--profile', 'esm-only', TARBALL])).toContain('🟢')
})

test.for(ENTRIES)('%s imports in Node with only the peers that it needs', async (entry) => {
  const folder = projectWith(NEEDS[entry], { 'main.js': `console.log(Object.keys(await import('${entry}')).join())` })
  const names = (await run(folder, ['node', 'main.js'])).trim().split(',')
  expect(names).toEqual(Object.keys(await import(entry)).sort())
})

/** The files that end up in the bundle of an app that uses one export, by their path in the package. */
async function bundledFiles(folder, entry, name) {
  writeFiles(folder, { 'main.js': `import { ${name} } from '${entry}'; console.log(${name})` })
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input: join(folder, 'main.js'), external: [/^three/] } },
  })
  return output.flatMap(({ moduleIds }) => moduleIds).flatMap((path) => path.split('raymarch-kit/dist').slice(1))
}

test("a bundle with a panel holds one copy of Leva, since an input finds its panel through Leva's context", async () => {
  const folder = projectWith(NEEDS['raymarch-kit/leva'], {
    'main.jsx': `import * as panels from 'raymarch-kit/leva'; console.log(panels)`,
  })
  const modules = (await buildWithVite(folder)).flatMap(({ moduleIds }) => moduleIds)
  expect(modules.filter((path) => /\/leva\/dist\/vector-plugin/.test(path))).toHaveLength(1)
})

test('only a bundle with a panel holds the descriptions of the fields', async () => {
  const { description } = NODES.torus.parameters.tube
  const holdsIt = async (entry) => {
    const folder = projectWith(NEEDS['raymarch-kit/leva'].concat(NEEDS[entry]), {
      'main.jsx': `import * as all from '${entry}'; console.log(all)`,
    })
    return (await buildWithVite(folder)).some(({ code }) => code.includes(description))
  }
  expect([await holdsIt('raymarch-kit/leva'), await holdsIt('raymarch-kit')]).toEqual([true, false])
})

test('a bundle holds no preset but the one that it uses', async () => {
  const folder = projectWith([])
  const index = readFileSync(join(ROOT, 'dist/presets.js'), 'utf8')
  const fileOf = (name) => new RegExp(`import .*\\b${name}\\b.* from "\\.(.+)"`).exec(index)[1]
  const names = Object.entries(presets).flatMap(([name, { knobs }]) => (knobs ? [name] : []))
  for (const name of names) {
    const files = await bundledFiles(folder, 'raymarch-kit/presets', name)
    expect(names.filter((other) => files.includes(fileOf(other)))).toEqual([name])
  }
})

test('no export is in a bundle unless it is imported', async () => {
  const folder = projectWith(NEEDS['raymarch-kit'])
  const filesOf = async (entry, name) => (await bundledFiles(folder, entry, name)).join('\n')
  const partsOf = async (entry, name) => {
    const files = await filesOf(entry, name)
    return ['render-image', 'render-video', 'recording', 'to-geometry', 'contour', 'Job'].filter((part) =>
      new RegExp(`^/export/.*/${part}\\.js$`, 'm').test(files),
    )
  }
  expect(await filesOf('raymarch-kit', 'RaymarchCanvas')).not.toContain('/export/')
  expect(await partsOf('raymarch-kit/export', 'renderImage')).toEqual(['render-image', 'Job'])
  expect(await partsOf('raymarch-kit/export', 'toGeometry')).toEqual(['to-geometry', 'contour', 'Job'])
})

test('the schema can be imported, and a scene file opened, with no other package installed', async () => {
  const folder = projectWith([], {
    'main.js': `
      import { parseScene } from 'raymarch-kit/scene'
      import schema from 'raymarch-kit/scene.schema.json' with { type: 'json' }
      console.log(schema.$schema, parseScene('{ "version": 1, "shapes": [{ "type": "box" },] } // ok').shapes[0].type)`,
  })
  expect(await run(folder, ['node', 'main.js'])).toMatch(/json-schema.org.* box/)
})

test.for(Object.keys(MATERIAL_FOLDERS))('a bundle with %s holds no other material', async (name) => {
  const files = await bundledFiles(projectWith([]), 'raymarch-kit/three', name)
  const held = Object.keys(MATERIAL_FOLDERS).filter((other) => files.some((file) => MATERIAL_FOLDERS[other].test(file)))
  expect(held).toEqual([name])
})
