// A page with no bundler and no React, which reads the package through an import map, under a strict policy.
import { createHash } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from './project.ts'

const IMPORT_MAP = JSON.stringify({
  imports: {
    three: '/node_modules/three/build/three.module.js',
    'raymarch-kit/dom': '/node_modules/raymarch-kit/dist/dom.js',
    'raymarch-kit/presets': '/node_modules/raymarch-kit/dist/presets.js',
  },
})
const HASH = createHash('sha256').update(IMPORT_MAP).digest('base64')

/** Writes the page into the `dist` of a project that has the package and three. It shows `orbit` in its `<main>`. */
export function writePlainPage(folder: string): void {
  writeFiles(join(folder, 'dist'), {
    'index.html': `<!doctype html>
      <meta http-equiv="Content-Security-Policy" content="default-src 'self' 'sha256-${HASH}'">
      <link rel="icon" href="/icon.svg">
      <link rel="stylesheet" href="/page.css">
      <script type="importmap">${IMPORT_MAP}</script>
      <script type="module" src="/main.js"></script>
      <main></main>`,
    'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
    'page.css': 'body { height: 3000px } .card { width: 120px; height: 96px; --brand: rebeccapurple }',
    'main.js': `
      import { mountCanvas } from 'raymarch-kit/dom'
      import { orbit } from 'raymarch-kit/presets'
      window.errors = []
      window.mounted = mountCanvas(document.querySelector('main'), {
        scene: orbit(),
        className: 'card',
        fallback: new Text('No picture'),
        onError: ({ message }) => errors.push(message),
      })`,
  })
  symlinkSync(join(folder, 'node_modules'), join(folder, 'dist/node_modules'), 'junction')
}
