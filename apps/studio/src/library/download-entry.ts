import { parseScene, stringifyScene } from 'raymarch-kit/scene'
import { download, fileName } from '../export/download.ts'
import { notify } from '../ui/Notices.tsx'
import { library } from './connect.ts'
import type { Entry } from './Shelf.ts'

/** A file that this release can't read is handed over as it is. */
function tidied(file: string): string {
  try {
    return stringifyScene(parseScene(file))
  } catch {
    return file
  }
}

export async function downloadEntry(entry: Entry): Promise<void> {
  try {
    download(new Blob([tidied(await library.fileOf(entry))]), fileName(entry.name, 'json'))
  } catch (error) {
    notify(`“${entry.name}” can't be downloaded. ${(error as Error).message}.`, 'error')
  }
}
