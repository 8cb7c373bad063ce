// The easing functions of CSS Easing Level 2.
import bezier from 'bezier-easing'

/** Takes a share of the way from 0 to 1, and may give one beyond them. */
export type Easing = (share: number) => number

const KEYWORDS: Record<string, string> = {
  linear: 'linear(0, 1)',
  ease: 'cubic-bezier(0.25, 0.1, 0.25, 1)',
  'ease-in': 'cubic-bezier(0.42, 0, 1, 1)',
  'ease-out': 'cubic-bezier(0, 0, 0.58, 1)',
  'ease-in-out': 'cubic-bezier(0.42, 0, 0.58, 1)',
  'step-start': 'steps(1, start)',
  'step-end': 'steps(1, end)',
}

/** Whether each position of `steps()` jumps at the start, and at the end. */
const JUMPS = new Map([
  ['start', [1, 0]],
  ['jump-start', [1, 0]],
  ['end', [0, 1]],
  ['jump-end', [0, 1]],
  ['jump-none', [0, 0]],
  ['jump-both', [1, 1]],
])

const NUMBER = /^[+-]?(\d+|\d*\.\d+)(e[+-]?\d+)?$/

/** What `parseEasing` takes, in words. */
export const EASINGS: string = /* @__PURE__ */ [...Object.keys(KEYWORDS), 'cubic-bezier()', 'steps()', 'linear()'].join(
  ', ',
)

const toNumber = (text: string): number => (NUMBER.test(text) ? Number(text) : NaN)

function cubicBezier(args: string[]): Easing | undefined {
  const [x1, y1, x2, y2] = args.map(toNumber)
  const isValid = args.length === 4 && Number.isFinite(y1 + y2) && [x1, x2].every((x) => x >= 0 && x <= 1)
  return isValid ? bezier(x1, y1, x2, y2) : undefined
}

function steps([countText, position = 'end', ...others]: string[]): Easing | undefined {
  const count = toNumber(countText)
  const [atStart, atEnd] = JUMPS.get(position) ?? [NaN, NaN]
  const jumps = count - 1 + atStart + atEnd
  if (others.length > 0 || !Number.isInteger(count) || count < 1 || !(jumps > 0)) return undefined
  return (share) => Math.min(Math.floor(share * count) + atStart, jumps) / jumps
}

/** A stop of `linear()` as one point or two. An input that is left out is `undefined`. */
function readStop(stop: string): [input: number | undefined, output: number][] {
  const words = stop.split(/\s+/)
  const inputs = words.filter((word) => word.endsWith('%')).map((word) => toNumber(word.slice(0, -1)) / 100)
  const outputs = words.filter((word) => !word.endsWith('%')).map(toNumber)
  const output = outputs.length === 1 && inputs.length <= 2 && inputs.every(Number.isFinite) ? outputs[0] : NaN
  return inputs.length > 0 ? inputs.map((input) => [input, output]) : [[undefined, output]]
}

/** Inputs never fall, and those that are left out are spread evenly between their neighbours. */
function fillInputs(given: (number | undefined)[]): number[] {
  const inputs = [given[0] ?? 0]
  for (let index = 1; index < given.length; index++) {
    const [start, from] = [inputs.length - 1, inputs.at(-1)!]
    if (given[index] === undefined && index < given.length - 1) continue
    const to = Math.max(given[index] ?? 1, from)
    for (let between = start + 1; between <= index; between++) {
      inputs.push(from + ((to - from) * (between - start)) / (index - start))
    }
  }
  return inputs
}

function linear(stops: string[]): Easing | undefined {
  const points = stops.flatMap(readStop)
  const outputs = points.map(([, output]) => output)
  if (stops.length < 2 || !outputs.every(Number.isFinite)) return undefined
  const inputs = fillInputs(points.map(([input]) => input))
  return (share) => {
    let index = 0
    while (index < inputs.length - 2 && inputs[index + 1] <= share) index++
    const span = inputs[index + 1] - inputs[index]
    if (span === 0) return outputs[index + 1]
    return outputs[index] + ((outputs[index + 1] - outputs[index]) * (share - inputs[index])) / span
  }
}

const FUNCTIONS = new Map([
  ['cubic-bezier', cubicBezier],
  ['steps', steps],
  ['linear', linear],
])

/** Nothing if `css` is no easing. */
export function parseEasing(css: unknown): Easing | undefined {
  if (typeof css !== 'string') return undefined
  const text = css.trim().toLowerCase()
  const [, name, args] = /^([a-z-]+)\((.*)\)$/s.exec(Object.hasOwn(KEYWORDS, text) ? KEYWORDS[text] : text) ?? []
  return FUNCTIONS.get(name)?.(args.split(',').map((arg) => arg.trim()))
}
