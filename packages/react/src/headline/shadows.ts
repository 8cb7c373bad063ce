// All that a headline needs beyond its text, three included. Its canvas fetches it beside the engine.
export { Shadow2DMaterial } from '@raymarch-kit/shadow2d'
export { watchLettering } from '@raymarch-kit/field'
