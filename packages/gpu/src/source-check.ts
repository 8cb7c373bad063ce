export { checkExpansion } from '@raymarch-kit/glsl'
