// Giving a value a motion, and taking it away again.
import { declarations, isMotion, type MotionParameter, numbersAt, type Parameter } from 'raymarch-kit/scene'
import { useDocument } from '../store/document.ts'
import { shownFrame } from '../store/playback.ts'
import type { Holder } from './address.ts'
import { MOTION_LABELS, plainName } from './labels.ts'
import { moves, scaled, shifted, tidy } from './values.ts'

export interface MotionChoice {
  label: string
  motion: Holder
  /** Whether it needs the clock to run before anything shows. */
  needsPlay: boolean
}

const OTHER_COLORS = ['#7a5cff', '#ffb13d']

/** The plain value that it has at the moment that is shown. A colour is the first that its motion names. */
export function stillValue(parameter: Parameter, value: unknown): unknown {
  if (!moves(value)) return value
  if (parameter.kind === 'color' && isMotion(value)) {
    const { from, to, keys } = value as { from?: unknown; to?: unknown; keys?: unknown[][] }
    const first = from ?? to ?? keys?.[0][1]
    if (first !== undefined) return stillValue(parameter, first)
  }
  const numbers = numbersAt(parameter, value, shownFrame(), useDocument.getState().scene.loop).map(tidy)
  if (parameter.item?.kind !== 'vector') return numbers.length === 1 ? numbers[0] : numbers
  return Array.from({ length: numbers.length / 3 }, (_, index) => numbers.slice(3 * index, 3 * index + 3))
}

/** A value that is plainly another, and still within the field's limits. */
function otherValue({ kind, slider, max = Infinity, spreads, isAngle, integer }: Parameter, value: unknown): unknown {
  if (kind === 'color' && !(spreads && typeof value === 'number')) return OTHER_COLORS.find((color) => color !== value)
  if (typeof value !== 'number')
    return spreads ? scaled(value, [1.3, 1.3, 1.3]) : shifted(value, [0, isAngle ? Math.PI / 2 : 0.5, 0])
  const step = slider ? (slider[1] - slider[0]) / 5 : 0.3 * Math.abs(value) || 0.5
  const other = value + step > Math.min(max, slider?.[1] ?? max) ? value - step : value + step
  return integer ? Math.round(other) : tidy(other)
}

/** `given` may be a motion, which a spring or a sum builds on. The others start from the plain `value`. */
function startOf(name: string, parameter: Parameter, given: unknown, value: unknown): Holder {
  const other = otherValue(parameter, value)
  const amount = (size: number): unknown =>
    Array.isArray(value) ? value.map((_, axis) => (axis === 1 ? size : 0)) : size
  const startFor = (field: string, { takes, isRequired }: MotionParameter): unknown => {
    if (takes === 'keys')
      return [
        [0, value, 'ease-in-out'],
        [2, other, 'ease-in-out'],
        [4, value],
      ]
    if (takes === 'amounts')
      return [
        given,
        {
          motion: 'wave',
          from: amount(0),
          to: amount(typeof value === 'number' ? tidy((other as number) - value) : 0.2),
          period: 2,
        },
      ]
    if (field === 'from') return value
    if (field === 'to' && name === 'spring') return given
    if (field === 'repeat') return true
    if (field === 'max') return parameter.max
    if (!isRequired) return undefined
    return takes === 'amount' ? amount(parameter.isAngle ? 0.8 : 0.1) : other
  }
  const fields = Object.entries(declarations.motions[name].parameters).map(([field, declared]) => [
    field,
    startFor(field, declared),
  ])
  return { motion: name, ...Object.fromEntries(fields.filter(([, start]) => start !== undefined)) }
}

function fits(parameter: Parameter, motion: Holder): boolean {
  // Adding to a colour only ever makes it brighter.
  if (parameter.kind === 'color' && ['rate', 'sum'].includes(motion.motion as string)) return false
  // The pointer is a place, and so no size or angle.
  const isPlace = !parameter.spreads && !parameter.isAngle && (parameter.min ?? parameter.above) === undefined
  if (motion.motion === 'pointer' && !isPlace) return false
  try {
    numbersAt(parameter, motion, shownFrame())
    return true
  } catch {
    return false
  }
}

/** The motions that a field can take, each starting from its present value. */
export function motionChoices(parameter: Parameter, value: unknown): MotionChoice[] {
  if (parameter.isFixed || !['number', 'vector', 'color'].includes(parameter.kind)) return []
  const still = stillValue(parameter, value)
  const over = (progress: string, start: number): Holder => ({
    motion: 'keys',
    keys: [
      [start, still],
      [1, otherValue(parameter, still)],
    ],
    over: progress,
  })
  const declared = Object.keys(declarations.motions).map((name) => ({
    label: MOTION_LABELS[name] ?? plainName(name),
    motion: startOf(name, parameter, value, still),
    needsPlay: true,
  }))
  return [
    ...declared,
    { label: 'Change with the scroll', motion: over('scroll', 0), needsPlay: false },
    { label: 'Change with the pointer', motion: over('pointerX', -1), needsPlay: true },
  ].filter(({ motion }) => fits(parameter, motion))
}
