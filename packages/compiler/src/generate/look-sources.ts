// The GLSL of each look, as one module to fetch.
export { default as coat } from '../glsl/looks/coat.glsl'
export { default as film } from '../glsl/looks/film.glsl'
export { default as glass } from '../glsl/looks/glass.glsl'
export { default as glow } from '../glsl/looks/glow.glsl'
export { default as mirror } from '../glsl/looks/mirror.glsl'
export { default as mottle } from '../glsl/looks/mottle.glsl'
export { default as room } from '../glsl/looks/room.glsl'
export { default as wax } from '../glsl/looks/wax.glsl'
