// The loops that evaluate a crowd from its records.
import { Body, defineFunction } from '../Body.ts'
import type { Context } from '../field/context.ts'
import { DISTANCE, type Flavor } from '../field/emit.ts'
import crowdSource from '../glsl/crowd.glsl'
import type { Crowd } from './Crowd.ts'
import type { Kind, Records } from './records.ts'

/** Few, since a record can take over a hundred texels and WebGL2 promises only 2,048 a side. A power of two. */
export const RECORDS_A_ROW = 4

/** Fetches the texels that `code` mentions. */
function fetching(code: string): string {
  const texels = new Set(Array.from(code.matchAll(/\brecord(\d+)/g), ([, index]) => index))
  return [...texels].map((index) => `  vec4 record${index} = rmRecord(leaf, ${index});\n`).join('') + code
}

function emitLeaf(name: string, flavor: Flavor, { kinds, kind }: Records, code: (kind: Kind) => string): string {
  const cases = kinds.map((each, index) =>
    index === kinds.length - 1 ? code(each) : `  if (${kind} == ${index}.0) {\n${code(each).replace(/^/gm, '  ')}\n  }`,
  )
  return `${flavor.type} ${name}(int leaf, vec3 p) {\n${fetching(cases.join('\n'))}\n}\n`
}

/**
 * Folds the listed leaves in their order. A leaf that isn't listed counts as infinitely far, so each level of nesting
 * keeps a running value, which is folded into the level above when a leaf from a later fold comes up.
 */
function emitFold(name: string, leaf: string, flavor: Flavor, { levels }: Records): string {
  const fold = (level: number, value: string): string =>
    level === 0
      ? `fold0 = ${flavor.join('fold0', value, 'crowd.blend')};`
      : `fold${level} = rmFold(fold${level}, ${value}, edge${level}.y);`
  const deepestFirst = levels.map((_, index) => levels.length - index)
  return defineFunction(
    `${flavor.type} ${name}(RmCrowd crowd, RmRoll roll, vec3 p, ${flavor.type} fold0)`,
    (body: Body) => {
      for (const level of deepestFirst)
        body.add(`${flavor.type} fold${level} = ${flavor.nothing}; vec2 edge${level} = vec2(0.0);`)
      if (levels.length > 0) body.add('int previous = -1;')
      body.loop('rmHasMore(roll)', () => {
        body.add('int leaf = rmNextLeaf(roll, crowd);')
        if (levels.length > 0) body.add('RmEdges edges = rmEdgesOf(leaf);')
        for (const level of deepestFirst) {
          body.add(
            `if (int(edges.level${level}.x) > previous) { ${fold(level - 1, `fold${level}`)} fold${level} = ${flavor.nothing}; }`,
          )
        }
        for (const level of deepestFirst) body.add(`edge${level} = edges.level${level};`)
        body.add(fold(levels.length, `${leaf}(leaf, p)`))
        if (levels.length > 0) body.add('previous = leaf;')
      })
      for (const level of deepestFirst) body.add(fold(level - 1, `fold${level}`))
      return 'fold0'
    },
  )
}

function emitEdges({ levels }: Records): string {
  const fields = levels.map((_, index) => `level${index + 1}`)
  const path = defineFunction('vec2 rmPathOf(int leaf)', (body) => {
    body.add('vec2 path = vec2(1.0, 0.0); // whether it adds or carves in the end, and the blends on the way')
    if (levels.length > 0) body.add('RmEdges edges = rmEdgesOf(leaf);')
    for (const field of fields) body.add(`path = rmFollow(path, edges.${field}.y);`)
    return 'path'
  })
  if (levels.length === 0) return path
  return `struct RmEdges { vec2 ${fields.join(', ')}; };

RmEdges rmEdgesOf(int leaf) {
${fetching(`  return RmEdges(${levels.join(', ')});`)}
}

${path}`
}

export function describeCrowd(crowd: Crowd, { slots, plan }: Context): string {
  const { corner, cells, leaves, extent, isGroup } = crowd
  const fields = [corner, cells, leaves].map((numbers) => slots.live(() => numbers))
  const numbers = [() => crowd.blend, () => extent.slack, () => extent.steepness].map((read) => slots.live(read))
  return `RmCrowd(${plan.crowds.indexOf(crowd)}, ${fields[0]}, ${fields[1]}, ivec2(${fields[2]}), ${numbers.join(', ')}, ${isGroup})`
}

export function emitCrowds(records: Records, surfaces: Flavor, context: Context): string {
  const entry = (flavor: Flavor, fold: string): string =>
    defineFunction(`${flavor.type} ${flavor.crowd}(RmCrowd crowd, vec3 p, ${flavor.type} folded)`, (body) => {
      body.add('float distant = rmDistant(crowd, p);')
      body.add(`${flavor.gap('folded')} = min(${flavor.gap('folded')}, distant);`)
      return `${fold}(crowd, rmRollAt(crowd, p, distant < RM_NOWHERE), p, folded)`
    })
  return [
    `const ivec2 RM_RECORD_LAYOUT = ivec2(${RECORDS_A_ROW}, ${records.stride});\n`,
    crowdSource,
    emitEdges(records),
    emitLeaf('rmLeafGap', DISTANCE, records, ({ gap }) => gap),
    emitLeaf('rmLeafBlend', surfaces, records, ({ blend }) => blend),
    emitFold('rmFoldGaps', 'rmLeafGap', DISTANCE, records),
    emitFold('rmFoldBlends', 'rmLeafBlend', surfaces, records),
    entry(DISTANCE, 'rmFoldGaps'),
    entry(surfaces, 'rmFoldBlends'),
    defineFunction('RmCrowd rmCrowd(int index)', (body) => {
      const [first, ...rest] = context.plan.crowds.map((crowd) => context.crowdName(crowd))
      rest.forEach((crowd, index) => body.add(`if (index == ${index + 1}) return ${crowd};`))
      return first
    }),
  ].join('\n')
}
