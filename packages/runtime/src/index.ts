export * from './pacing/CanvasPacing.ts'
export * from './pacing/Clock.ts'
