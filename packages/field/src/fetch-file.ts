// Fetches a file that the user named, and says why if it can't.
import { ValueError } from '@raymarch-kit/scene'

const LONGEST_QUOTED_URL = 200

/** A server may send an app's HTML for a file that it lacks. */
export const WEB_PAGE = {
  start: /^\s*<(!doctype html|html)/i,
  cause: 'Its server sent a web page, as many do for a file that is missing',
}

export const loadFailure = (kind: string, url: string, path: string, cause: string): ValueError =>
  new ValueError(path, `the ${kind} ${url.slice(0, LONGEST_QUOTED_URL)} failed to load. ${cause}`)

/** Only a server that answers, and won't let its answer be read, is a matter of CORS. */
async function whyUnreachable(url: string): Promise<string> {
  const answer = await fetch(url, { mode: 'no-cors', method: 'HEAD' }).catch(() => undefined)
  return answer?.type === 'opaque'
    ? 'It comes from another origin, which sends no CORS headers that allow this one'
    : "Its server can't be reached, its URL is wrong, or the page's Content-Security-Policy blocks it"
}

export async function fetchFile(url: string, failure: (cause: string) => Error): Promise<Blob> {
  const response = await fetch(url).catch(() => undefined)
  if (!response) throw failure(await whyUnreachable(url))
  if (!response.ok) throw failure(`Its server answered ${response.status}`)
  return response.blob()
}
