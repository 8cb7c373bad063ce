// Throwaway projects outside the checkout, which see the built package as its users do.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from './run.ts'

export const TARBALL = `${manifest.name}-${manifest.version}.tgz`
export const ENTRIES = Object.keys(manifest.exports)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => manifest.name + entry.slice(1))
export const REACT_PEERS = ['three', 'react', 'react-dom', '@react-three/fiber']

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'raymarch-kit-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** A project with a copy of the built package, its own dependencies, and no other package but those named. */
export function projectWith(packages: string[], files: Record<string, string> = {}): string {
  const folder = scratchFolder()
  writeFiles(folder, { 'package.json': '{ "type": "module" }', ...files })
  for (const path of ['package.json', ...manifest.files]) {
    cpSync(join(ROOT, path), join(folder, 'node_modules', manifest.name, path), { recursive: true })
  }
  for (const name of new Set([...Object.keys(manifest.dependencies), ...packages])) {
    const link = join(folder, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction')
  }
  return folder
}
