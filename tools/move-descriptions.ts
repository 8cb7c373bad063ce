// Moves the declarations' descriptions into scene/src/descriptions.ts, which says why.
import type { Plugin } from 'vite'
import * as declarations from '../packages/scene/src/index.ts'

function allDescriptions(): string[] {
  const found = new Set<string>()
  const objects = new Set<object>([declarations])
  for (const object of objects)
    for (const [name, value] of Object.entries(object) as [string, unknown][]) {
      if (name === 'description' && typeof value === 'string' && value !== '') found.add(value)
      if (typeof value === 'object' && value) objects.add(value)
    }
  return [...found]
}

export function moveDescriptions(): Plugin {
  const moved = allDescriptions().map((text, index): [string, string] => [`#${index}`, text])
  const withKey = (code: string, [key, text]: [string, string]): string =>
    code.replaceAll(`'${text}'`, `'${key}'`).replaceAll(`"${text}"`, `'${key}'`)
  return {
    name: 'move-descriptions',
    transform: {
      filter: { id: { include: /packages\/scene\/src\//, exclude: /\.d\.ts$/ } },
      handler: (code, id) => ({
        code: id.endsWith('/descriptions.ts')
          ? code.replace('new Map()', () => `new Map(${JSON.stringify(moved)})`)
          : moved.reduce(withKey, code),
        map: null,
      }),
    },
  }
}
