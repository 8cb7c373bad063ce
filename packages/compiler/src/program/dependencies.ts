// Which of a program's values each group's part of the picture depends on.
import type { Program } from './Program.ts'

export interface Dependencies {
  readonly inputs: Set<number>
  /** Indices into the program's `userCode`. */
  readonly userCode: number[]
  /** Whether it reads the crowds' records. */
  hasCrowd: boolean
}

/** Every number in a program is the index of an input, but for those under these three names. */
function collect(part: unknown, program: Program, found: Dependencies): Dependencies {
  if (typeof part === 'number') found.inputs.add(part)
  if (typeof part !== 'object' || part === null) return found
  for (const [name, value] of Object.entries(part) as [string, number | undefined][]) {
    if (name === 'literal' || value === undefined) continue
    if (name === 'userCode') found.userCode.push(value)
    else collect(name === 'crowd' ? program.crowds[value] : value, program, found)
    found.hasCrowd ||= name === 'crowd'
  }
  return found
}

/** Those of each group, and those that any pixel may have. */
export function dependenciesOf(program: Program): { groups: Dependencies[]; everywhere: Dependencies } {
  const of = (part: unknown): Dependencies =>
    collect(part, program, { inputs: new Set(), userCode: [], hasCrowd: false })
  const { groups, settings, sharedFields, lights, planes, air } = program
  // A shape's shadow may show anywhere in the air.
  return { groups: groups.map(of), everywhere: of([settings, sharedFields, lights, planes, air, air && groups]) }
}
