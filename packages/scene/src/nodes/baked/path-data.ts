// Reads an SVG path's data. A canvas draws a wrong path up to its mistake and says nothing, so it is checked here.
import { unexpected, ValueError } from '../../errors.ts'
import { checkText } from './sources.ts'

const LONGEST_PATH = 1_000_000
const QUOTED_CHARACTERS = 12

/** What follows each command: `x` and `y` are coordinates, `n` is another number, and `f` is a flag of 0 or 1. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: 'nnnffxy',
  z: '',
}

const SEPARATOR = /[\s,]*/y
const MOVE = /m/iy
const COMMAND = /[mlhvcsqtaz]/iy
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy
const FLAG = /[01]/y

export interface PathData {
  /** The same path, with nothing in it that a canvas would stop at. */
  readonly text: string
  /** A box that holds it, and may be larger. */
  readonly low: readonly number[]
  readonly high: readonly number[]
  /** The least x at which one of its commands ends. */
  readonly leftmostEnd: number
}

interface Command {
  readonly letter: string
  readonly numbers: readonly number[]
}

function readCommands(text: string, path: string): Command[] {
  let at = 0
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at
    const found = pattern.exec(text)?.[0]
    at += found?.length ?? 0
    return found
  }
  const expect = (pattern: RegExp, expected: string): string => {
    take(SEPARATOR)
    const found = take(pattern)
    if (found) return found
    const got = at < text.length ? JSON.stringify(text.slice(at, at + QUOTED_CHARACTERS)) : 'its end'
    throw new ValueError(path, `the path doesn't parse: expected ${expected} at character ${at + 1}, got ${got}`)
  }
  const isNext = (pattern: RegExp): boolean => {
    take(SEPARATOR)
    pattern.lastIndex = at
    return pattern.test(text)
  }

  const commands: Command[] = []
  let letter = expect(MOVE, 'the command M')
  for (;;) {
    const kinds = ARGUMENTS[letter.toLowerCase()]
    const numbers = Array.from(kinds, (kind) => (kind === 'f' ? expect(FLAG, '0 or 1') : expect(NUMBER, 'a number')))
    commands.push({ letter, numbers: numbers.map(Number) })
    // More numbers repeat the command, except that after a move they draw lines.
    if (isNext(NUMBER) && kinds) letter = { m: 'l', M: 'L' }[letter] ?? letter
    else if (at < text.length) letter = expect(COMMAND, 'a command')
    else return commands
  }
}

/** How far an arc can stray from its end. Radii that are too short for its chord are lengthened. */
function arcReach([radiusX, radiusY, , isLarge]: readonly number[], chord: number): number {
  const [shorter, longer] = [Math.abs(radiusX), Math.abs(radiusY)].sort((a, b) => a - b)
  if (shorter === 0) return 0
  return Math.max((chord * longer) / shorter, isLarge ? 2 * longer : 0)
}

/** Throws for anything that isn't a path with an area. */
export function readPathData(input: unknown, path: string): PathData {
  checkText(input, path, 'an SVG path\'s data, such as "M0 0 L1 0 L0 1 Z"')
  if (input.length > LONGEST_PATH) throw unexpected(path, `at most ${LONGEST_PATH} characters`, input.length)
  const commands = readCommands(input, path)
  const [low, high] = [Infinity, -Infinity].map((start) => [start, start])
  const include = (point: readonly number[], reach = 0): void =>
    point.forEach((part, axis) => {
      low[axis] = Math.min(low[axis], part - reach)
      high[axis] = Math.max(high[axis], part + reach)
    })
  let pen = [0, 0]
  let [start, control] = [pen, pen]
  let leftmostEnd = Infinity

  for (const { letter, numbers } of commands) {
    const name = letter.toLowerCase()
    const from = pen
    const points = [[...(name === 'z' ? start : from)]]
    numbers.forEach((value, index) => {
      const axis = 'xy'.indexOf(ARGUMENTS[name][index])
      if (axis === 0 && index > 0 && name !== 'a') points.push([...from])
      if (axis >= 0) points.at(-1)![axis] = value + (letter === name ? from[axis] : 0)
    })
    // These two mirror the last control point of the curve before.
    if (name === 's' || name === 't') points.unshift(from.map((part, axis) => 2 * part - control[axis]))
    pen = points.at(-1)!
    control = points.at(-2) ?? pen
    if (name === 'm') start = pen
    for (const point of points) include(point)
    if (name === 'a') include(pen, arcReach(numbers, Math.hypot(pen[0] - from[0], pen[1] - from[1])))
    leftmostEnd = Math.min(leftmostEnd, pen[0])
  }
  const sides = high.map((end, axis) => end - low[axis])
  if (!sides.every(Number.isFinite)) throw new ValueError(path, 'the path has a number that is too large')
  if (sides.includes(0)) throw new ValueError(path, 'the path encloses no area')
  return { text: commands.map(({ letter, numbers }) => letter + numbers.join(' ')).join(''), low, high, leftmostEnd }
}
