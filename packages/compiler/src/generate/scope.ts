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
  /** Writes a `paint` node. Without this, it is only its first child. */
  paint?(node: FieldNode, point: string, scope: Scope): string
  /** Wraps the statements of a modifier's child, which is evaluated at the variable `at`. */
  within?(node: FieldNode, at: string, carry: Carry, scope: Scope, writeChild: () => string): string
}

/** Gives the expression that takes a small step in a modifier's own space into its child's. */
export type Carry = (step: string) => string

/** Evaluates one of a modifier's children at a point, into a new variable. By default its first, with steps unchanged. */
export type WriteChild = (point: string, carry?: Carry, index?: number) => string

export interface Scope {
  readonly program: Program
  /** The program's own, or those of a record. */
  readonly inputs: Expressions
  readonly result: ResultType
  readonly body: Body
}
