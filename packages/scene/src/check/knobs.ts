import { asObject, rejectUnknownFields } from '../fields.ts'
import { type PresetCall, presetCalls } from '../preset.ts'
import { Value, type ValueContext } from '../Value.ts'

interface Part {
  readonly shapes?: unknown
  readonly children?: unknown
}

/** The calls that a scene, or any node in it, came from. The scene has yet to be checked, so it may hold anything. */
function findCalls(scene: unknown): Set<PresetCall> {
  const calls = new Set<PresetCall>()
  const lists = new Set<unknown[]>([[scene, ...Object.values(Object(scene) as object)]])
  for (const list of lists) {
    for (const part of list as (Part | undefined)[]) {
      const inside = part?.children ?? part?.shapes
      const call = presetCalls.get(part!) ?? presetCalls.get(inside!)
      if (call) calls.add(call)
      if (Array.isArray(inside)) lists.add(inside)
    }
  }
  return calls
}

function checkCall({ id, knobs, given, error }: PresetCall, context: ValueContext): Value[] {
  const inputs = asObject(given, id)
  rejectUnknownFields(inputs, id, [knobs], [])
  const values = Object.entries(knobs).flatMap(([name, knob]) => {
    const input = inputs[name]
    if (input == null) return []
    if (!knob.item || !Array.isArray(input)) return [new Value(knob.item ?? knob, input, id, name, context)]
    return input.map((item, index) => new Value(knob.item!, item, id, `${name}[${index}]`, context))
  })
  if (error) throw error
  return values
}

/**
 * Checks the knobs of the presets that a scene was made from, and returns those that move. Both go before the scene's own
 * fields, so that an error names the knob that the user wrote, and not a field that the preset derived from it.
 */
export function checkKnobs(scene: unknown, context: ValueContext): Value[] {
  return [...findCalls(scene)].flatMap((call) => checkCall(call, context)).filter(({ moves }) => moves)
}
