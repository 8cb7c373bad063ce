// The looks of physical surfaces, and of what lights them. They follow those of look-sources.ts, and are listed alike.
import type { Look } from '../generate/look-sources.ts'
import anisotropy from './glsl/anisotropy.glsl'
import clearcoat from './glsl/clearcoat.glsl'
import hostAmbient from './glsl/host-ambient.glsl'
import isotropy from './glsl/isotropy.glsl'
import mapRoom from './glsl/map-room.glsl'
import microfacets from './glsl/microfacets.glsl'
import noRoom from './glsl/no-room.glsl'
import physical from './glsl/physical.glsl'
import skyRoom from './glsl/sky-room.glsl'
import studioRoom from './glsl/studio-room.glsl'
import surroundings from './glsl/surroundings.glsl'
import type { Program } from '../program/Program.ts'

type Features = Program['features']

/** Among a host's meshes, the sky lights nothing unless the scene names it. */
function roomOf(has: Features): 'map' | 'studio' | 'sky' | 'none' {
  if (has.ENVIRONMENT_MAP) return 'map'
  if (has.STUDIO) return 'studio'
  return has.HOST_LIGHTS && !has.GIVES_ENVIRONMENT ? 'none' : 'sky'
}

export const LOOKS: Readonly<Record<string, Look>> = {
  // Each room defines `rmRoomRadiance` and `rmRoomIrradiance`.
  mapRoom: { source: mapRoom, isUsed: (has) => roomOf(has) === 'map', hooks: ['Environment'] },
  studioRoom: { source: studioRoom, isUsed: (has) => roomOf(has) === 'studio', hooks: [] },
  skyRoom: { source: skyRoom, isUsed: (has) => roomOf(has) === 'sky', hooks: [] },
  noRoom: { source: noRoom, isUsed: (has) => roomOf(has) === 'none', hooks: [] },
  surroundings: { source: surroundings, isUsed: (has) => has.PHYSICAL || has.HOST_LIGHTS, hooks: [] },
  hostAmbient: { source: hostAmbient, isUsed: (has) => has.HOST_LIGHTS && !has.ALL_PHYSICAL, hooks: ['Gather'] },
  microfacets: { source: microfacets, isUsed: (has) => has.PHYSICAL, hooks: ['Paint', 'Finish'] },
  // Each of these two defines `rmLobe` and `rmMirroringNormal`.
  isotropy: { source: isotropy, isUsed: (has) => has.PHYSICAL && !has.ANISOTROPY, hooks: [] },
  anisotropy: { source: anisotropy, isUsed: (has) => has.ANISOTROPY, hooks: ['Finish'] },
  physical: {
    source: physical,
    isUsed: (has) => has.PHYSICAL,
    hooks: ['Arrive', 'Finish', 'Reflect', 'Gather', 'Leave'],
  },
  clearcoat: { source: clearcoat, isUsed: (has) => has.CLEARCOAT, hooks: ['Finish', 'Reflect', 'Gather'] },
}
