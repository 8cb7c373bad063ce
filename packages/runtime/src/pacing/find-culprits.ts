// Finds which canvases make frames slow, by bisection.
import type { Governor } from './Governor.ts'

/** Lower than the threshold that starts a search, so that a heavy canvas still counts as slow without a light one's share. */
const SLOW_ALONE = 1.1

/** Yields the canvases that alone may draw, and is resumed with the gap between frames that they cause. */
export type Search<Result = void> = Generator<readonly Governor[], Result, number>

/** Is given canvases that cause a gap together. */
type Blame = (culprits: readonly Governor[], gap: number) => void

function isFirstSuspect({ isHeavy, workload }: Governor): boolean {
  return isHeavy || !workload.isAdjustable
}

/** Blames the smallest parts of a slow group that miss `target` by themselves. Returns whether it found any. */
export function* findCulprits(group: readonly Governor[], gap: number, target: number, blame: Blame): Search<boolean> {
  if (group.length === 1) {
    group[0].isHeavy = true
    blame(group, gap)
    return true
  }
  const suspects = group.filter(isFirstSuspect)
  const isMixed = suspects.length > 0 && suspects.length < group.length
  const first = isMixed ? suspects : group.slice(0, group.length >> 1)
  const second = group.filter((governor) => !first.includes(governor))

  let isExplained = false
  for (const part of [first, second]) {
    const partGap = yield part
    if (partGap > SLOW_ALONE * target && (yield* findCulprits(part, partGap, target, blame))) isExplained = true
  }
  if (isExplained) return true

  // Either the parts' costs add up, or the load has gone since the group was measured.
  const groupGap = yield group
  if (groupGap <= SLOW_ALONE * target) return false
  blame(isMixed ? suspects : group, groupGap)
  return true
}
