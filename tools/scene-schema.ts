// Adds the JSON Schema of a scene's file to the built package.
import type { Plugin } from 'vite'
import { sceneSchema } from '../packages/scene/src/file/schema.ts'

export function sceneSchemaPlugin(): Plugin {
  return {
    name: 'scene-schema',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'scene.schema.json', source: `${JSON.stringify(sceneSchema())}\n` })
    },
  }
}
