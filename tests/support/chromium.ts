// Which Chromium the tests and the benchmark run, and on which WebGL back end.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type LaunchOptions } from 'playwright'

// Left to itself, Chromium would paint the page through a software GPU too, which takes a quarter of a test's time.
const BACKENDS: Record<string, string[] | undefined> = {
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
  llvmpipe: ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--disable-gpu-compositing'],
  gpu: ['--enable-gpu', '--ignore-gpu-blocklist'],
}
const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** The `CHROME` setting, else a browser on PATH, else Playwright's own, if it is installed. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
  return process.env.CHROME ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path))
}

export function launchOptions(backend: string = process.env.BACKEND ?? 'swiftshader'): LaunchOptions {
  const flags = BACKENDS[backend]
  if (!flags) throw new Error(`Unknown back end "${backend}": expected ${Object.keys(BACKENDS).join(', ')}`)
  return { executablePath: findChromium(), args: [...flags, '--disable-gpu-watchdog', '--disable-quic'] }
}
