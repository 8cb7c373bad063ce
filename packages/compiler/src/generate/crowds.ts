// The loops that evaluate a crowd from its records.
import crowdSource from '../glsl/crowd.glsl'
import { PAGES } from '../plan/grid.ts'
import { recordsPerRow } from '../program/layout.ts'
import type { LeafKind, Program, RecordLayout } from '../program/Program.ts'
import { Body, defineFunction, defineLookup } from './Body.ts'
import { Expressions } from './expressions.ts'
import { crowdStruct, DISTANCE, writeOperand } from './field.ts'
import { writeJoin } from './join.ts'
import type { ResultType } from './scope.ts'
import { BLEND } from './surfaces.ts'

/** Gives the expressions of the inputs that start at a texel of the record of `leaf`. */
type RecordInputs = (inputSizes: readonly number[], start: number) => Expressions

/** A function of `leaf` that starts by fetching just the texels that its statements use. */
function defineRecordFunction(signature: string, write: (inputsAt: RecordInputs) => string): string {
  const texels = new Set<number>()
  const use = (texel: number): string => {
    texels.add(texel)
    return `record${texel}`
  }
  const statements = write((inputSizes, start) => new Expressions(inputSizes, (index) => use(start + index)))
  const fetches = [...texels].map((texel) => `  vec4 record${texel} = rmRecord(leaf, ${texel});\n`)
  return `${signature} {\n${fetches.join('')}${statements}\n}\n`
}

function writeLeaf(name: string, result: ResultType, program: Program): string {
  const { kinds, head, headStart } = program.records!
  return defineRecordFunction(`${result.name} ${name}(int leaf, vec3 p)`, (inputsAt) => {
    const writeKind = ({ field, inputSizes }: LeafKind, body: Body): string => {
      body.add(`return ${writeOperand(field, 'p', { program, inputs: inputsAt(inputSizes, 0), result, body })};`)
      return body.toString()
    }
    const branches = kinds.slice(0, -1).map((kind, index) => {
      const condition = `${inputsAt(head.inputSizes, headStart).of(head.kind!)} == ${index}.0`
      return `  if (${condition}) {\n${writeKind(kind, new Body(2))}\n  }\n`
    })
    return branches.join('') + writeKind(kinds.at(-1)!, new Body())
  })
}

/** Writes the loops that run the statements of `fill` for each `leaf` of a list. */
type Walk = (body: Body, fill: () => void) => void

const walkCellList: Walk = (body, fill) => {
  body.add('while (true) {')
  body.loop('rmHasLeaf()', () => {
    body.add('int leaf = rmNextLeaf();')
    fill()
  })
  body.add('if (!rmHasPage()) break; rmTurnPage(crowd); }')
}

const walkParentMask: Walk = (body, fill) =>
  body.loop('rmHasAny(rmTexelsLeft)', () => {
    body.add('rmNextTexel(crowd);')
    body.loop('rmHasAny(rmBitsLeft)', () => {
      body.add('int leaf = rmFirstOfTexel + rmTakeLowest(rmBitsLeft);')
      fill()
    })
  })

/**
 * Folds the listed leaves in their order. A leaf that isn't listed counts as infinitely far, so each level of nesting
 * keeps a running value, which is folded into the level above when a leaf from a later fold comes up.
 */
function writeFold(
  name: string,
  leafFunction: string,
  result: ResultType,
  depth: number,
  walk: Walk,
  program: Program,
): string {
  const hasProfiles = program.crowds.some(({ profile }) => typeof profile === 'object' && profile.literal !== 0)
  const deepestFirst = Array.from({ length: depth }, (_, index) => depth - index)
  return defineFunction(`${result.name} ${name}(RmCrowd crowd, vec3 p, ${result.name} fold0)`, (body) => {
    const fold = (level: number, value: string): void =>
      level === 0
        ? writeJoin({ result, body }, 'fold0', value, 'crowd.blend', hasProfiles ? 'crowd.profile' : undefined)
        : body.add(`fold${level} = rmFold(fold${level}, ${value}, edge${level}.y);`)
    const foldUp = (level: number): void => fold(level - 1, `fold${level}`)
    for (const level of deepestFirst) {
      body.add(`${result.name} fold${level} = ${result.empty}; vec2 edge${level} = vec2(0.0);`)
    }
    if (depth > 0) body.add('int previous = -1;')
    walk(body, () => {
      if (depth > 0) body.add('rmReadEdges(leaf);')
      for (const level of deepestFirst) {
        body.block(`if (int(rmEdge${level}.x) > previous)`, () => {
          foldUp(level)
          body.add(`fold${level} = ${result.empty};`)
        })
      }
      for (const level of deepestFirst) body.add(`edge${level} = rmEdge${level};`)
      fold(depth, `${leafFunction}(leaf, p)`)
      if (depth > 0) body.add('previous = leaf;')
    })
    for (const level of deepestFirst) foldUp(level)
    return 'fold0'
  })
}

/** Edges are no struct: a leaf's number doesn't fit the half float that many Adreno drivers keep a member in. */
function writeEdges({ head, headStart }: RecordLayout): string {
  const edges = head.levels.map((_, index) => `rmEdge${index + 1}`)
  const read = defineRecordFunction('void rmReadEdges(int leaf)', (inputsAt) =>
    head.levels
      .map((level, index) => `  ${edges[index]} = ${inputsAt(head.inputSizes, headStart).of(level)};`)
      .join('\n'),
  )
  const path = defineFunction('vec2 rmPathOf(int leaf)', (body) => {
    body.add('vec2 path = vec2(1.0, 0.0); // whether it adds or carves in the end, and the blends on the way')
    body.add('rmReadEdges(leaf);')
    for (const edge of edges) body.add(`path = rmFollow(path, ${edge}.y);`)
    return 'path'
  })
  return [...edges.map((edge) => `vec2 ${edge};`), read, path].join('\n')
}

function writeEntry(foldFunction: string, result: ResultType): string {
  const signature = `${result.name} ${result.crowdFunction}(RmCrowd crowd, vec3 p, ${result.name} folded)`
  return defineFunction(signature, (body) => {
    body.add('float distant = crowd.isGroup ? RM_NOWHERE : rmDistant(crowd, p);')
    body.add(`${result.distanceOf('folded')} = min(${result.distanceOf('folded')}, distant);`)
    body.add('rmOpenList(crowd, p, distant < RM_NOWHERE);')
    return `${foldFunction}(crowd, p, folded)`
  })
}

/** Defines `result.crowdFunction`, and the functions that it calls, whose names end in `name`. */
export function writeCrowdFunctions(result: ResultType, name: string, program: Program, depth: number): string {
  const [leaf, fold] = [`rmLeaf${name}`, `rmFold${name}s`]
  return [
    writeLeaf(leaf, result, program),
    writeFold(fold, leaf, result, depth, walkCellList, program),
    writeEntry(fold, result),
  ].join('\n')
}

export function writeCrowds(program: Program, records: RecordLayout, inputs: Expressions): string {
  const depth = records.head.levels.length
  return [
    `const int RM_RECORD_STRIDE = ${records.stride}, RM_RECORD_ROW_BITS = ${Math.log2(recordsPerRow(records.stride))};`,
    `const int RM_PAGES = ${PAGES};\n`,
    crowdSource,
    writeEdges(records),
    writeCrowdFunctions(DISTANCE, 'Gap', program, depth),
    writeCrowdFunctions(BLEND, 'Blend', program, depth),
    writeFold('rmFoldParent', 'rmLeafGap', DISTANCE, depth, walkParentMask, program),
    defineLookup(
      'RmCrowd rmCrowd(int index)',
      program.crowds.map((_, index) => crowdStruct(index, { program, inputs })),
    ),
  ].join('\n')
}
