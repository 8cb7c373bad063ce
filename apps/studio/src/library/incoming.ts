// Scenes from outside: links and files. Each becomes a new scene in the list, and one that can't be read changes nothing.
import { parseScene } from 'raymarch-kit/scene'
import { create } from 'zustand'
import { notify } from '../ui/Notices.tsx'
import { connectLibrary, library } from './connect.ts'
import { isLink, type NamedScene, readLink } from './link.ts'
import { tidyName } from './names.ts'
import { type Permissions, permissionsFor } from './permissions.ts'

export interface Question extends Permissions {
  readonly name: string
  readonly answer: (isAllowed: boolean) => void
}

/** The 32 million characters that a scene file may have, at three bytes each. */
const MOST_FILE_BYTES = 96_000_000

/** What the reader has yet to answer, the oldest first. */
export const useQuestions = create<{ questions: readonly Question[] }>(() => ({ questions: [] }))

function ask(name: string, permissions: Permissions): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (isAllowed: boolean): void => {
      useQuestions.setState(({ questions }) => ({ questions: questions.filter((other) => other.answer !== answer) }))
      resolve(isAllowed)
    }
    useQuestions.setState(({ questions }) => ({ questions: [...questions, { name, ...permissions, answer }] }))
  })
}

/** Until the reader agrees, the scene is neither drawn nor stored. */
async function receive(what: string, read: () => Promise<NamedScene>): Promise<void> {
  try {
    const { name, scene } = await read()
    const permissions = await permissionsFor(scene)
    const isHarmless = permissions.shaders.length + permissions.urls.length === 0
    if (isHarmless || (await ask(tidyName(name), permissions))) await library.add(name, scene)
  } catch (error) {
    notify(`${what} wasn't opened, and nothing has changed. ${(error as Error).message}.`, 'error')
  }
}

export function openFile(file: File): Promise<void> {
  return receive(`“${file.name}”`, async () => {
    if (file.size > MOST_FILE_BYTES) throw new Error(`It is larger than ${MOST_FILE_BYTES / 1e6} MB`)
    return { name: file.name.replace(/(\.scene)?\.\w+$/, ''), scene: parseScene(await file.arrayBuffer()) }
  })
}

async function openAddress(): Promise<void> {
  const fragment = location.hash
  if (!isLink(fragment)) return
  await receive('The link', () => readLink(fragment))
  // Left in the address, it would open again with each reload. Where nothing is saved, that is all that a reload has.
  const isKept = !library.store.getState().problem
  if (isKept && location.hash === fragment) history.replaceState(history.state, '', location.pathname + location.search)
}

/** Resolves once there is a scene to show: a link's, or else this tab's last one. */
export async function startLibrary(): Promise<void> {
  await connectLibrary()
  addEventListener('hashchange', () => void openAddress())
  await new Promise<void>((resolve) => {
    const stop = useQuestions.subscribe(() => resolve())
    void openAddress().then(resolve).then(stop)
  })
}
