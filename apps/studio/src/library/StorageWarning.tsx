import { Download, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../ui/Button.tsx'
import { library, useLibrary } from './connect.ts'
import { downloadEntry } from './download-entry.ts'

const WARNINGS = {
  full: "This browser's storage is full, so your changes aren't being saved. Delete a scene, or download this one.",
  blocked:
    "This browser won't let the Studio save, so your work lasts only until this tab closes. Download it to keep it.",
}

/** It can't be dismissed, and goes when a save succeeds. */
export function StorageWarning(): ReactNode {
  const problem = useLibrary((state) => state.problem)
  if (!problem) return null
  return (
    <div className="storage-warning" role="alert">
      <TriangleAlert aria-hidden />
      <p>{WARNINGS[problem]}</p>
      <Button icon={Download} onPress={() => downloadEntry(library.store.getState().current!)}>
        Download
      </Button>
    </div>
  )
}
