// What the code that writes a node's statements is given.
import type { FieldNode, Program } from '../program/Program.ts'
import type { Body } from './Body.ts'
import type { Expressions } from './expressions.ts'

/** What a function computes: a `float` distance, or an `RmBlend`, which carries the surface along with its distance. */
export interface ResultType {
  readonly name: string
  /** Stands for nothing being there. */
  readonly empty: string
  /** The function that evaluates a crowd. */
  readonly crowdFunction: string
  distanceOf(variable: string): string
  negate(value: string): string
  /** Without `blend` the edge is hard. */
  join(a: string, b: string, blend?: string): string
  /** An expression for the whole node, unless its children have to be written one by one. */
  writeWhole(node: FieldNode, point: string, scope: Scope): string | undefined
}

export interface Scope {
  readonly program: Program
  /** The program's own, or those of a record. */
  readonly inputs: Expressions
  readonly result: ResultType
  readonly body: Body
}
