import { useEffect, useState } from 'react'
import type { ExportOptions } from 'raymarch-kit/export'

export type Job = Required<Pick<ExportOptions, 'signal' | 'onProgress'>>

interface JobState {
  /** The one that is under way. */
  running?: { label: string; done: number; cancel: () => void }
  /** Why the last one failed. */
  failure?: string
  /** Does nothing while another runs. */
  run: (label: string, work: (job: Job) => Promise<void>) => Promise<void>
}

/** Runs one export at a time. Unmounting cancels it. */
export function useJob(): JobState {
  const [active, setActive] = useState<{ label: string; control: AbortController }>()
  const [done, setDone] = useState(0)
  const [failure, setFailure] = useState<string>()
  useEffect(() => () => active?.control.abort(), [active])

  async function run(label: string, work: (job: Job) => Promise<void>): Promise<void> {
    if (active) return
    const control = new AbortController()
    const { signal } = control
    setFailure(undefined)
    setDone(0)
    setActive({ label, control })
    try {
      await work({ signal, onProgress: setDone })
    } catch (error) {
      if (!signal.aborted) setFailure(`${label}: ${(error as Error).message}`)
    }
    setActive(undefined)
  }

  return { running: active && { label: active.label, done, cancel: () => active.control.abort() }, failure, run }
}
