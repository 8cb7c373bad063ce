import { useEffect, useState } from 'react'

/** One of `options`, kept in the page's address, so that Back, a reload and a link all return to it. */
export function useChoice(key: string, options: string[], initial: string): [string, (option: string) => void] {
  const [choice, setChoice] = useState<string | null>(null)
  // oxlint-disable-next-line react/set-state-in-effect -- the server's HTML knows nothing of the address
  useEffect(() => setChoice(new URLSearchParams(location.search).get(key)), [key])
  const choose = (option: string): void => {
    const url = new URL(location.href)
    url.searchParams.set(key, option)
    history.replaceState(history.state, '', url)
    setChoice(option)
  }
  return [options.find((option) => option === choice) ?? initial, choose]
}
