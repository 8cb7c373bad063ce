// The fields of a scene besides its shapes and lights. Each has a file, so that an app ships only those that it imports.
export * from './camera.ts'
export * from './fog.ts'
export * from './glow.ts'
export * from './occlusion.ts'
export * from './settings.ts'
export * from './sky.ts'
