// What the passes that ask a scene about points share. Each texel has one point, and gets four floats as their bits,
// since integers can be drawn and read back on every device.
uniform sampler2D rmProbePoints;
// The lattice's lowest corner, and the size of a cell.
uniform vec4 rmLattice;
out uvec4 rmAnswer;

vec3 rmProbePoint() {
  return rmLattice.xyz + rmLattice.w * texelFetch(rmProbePoints, ivec2(gl_FragCoord.xy), 0).xyz;
}
