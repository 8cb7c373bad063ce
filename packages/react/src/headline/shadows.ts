// All that a headline needs beyond its text, three included. `<LitHeadline>` fetches it once it has mounted.
export { Shadow2DMaterial } from '@raymarch-kit/shadow2d'
export { watchLettering } from './watch-lettering.ts'
