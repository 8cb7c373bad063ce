// A vertex's paint, averaged over the cell around it.
uniform sampler2D rmProbeNormals; // and the width, in cells, over which two shapes' colours mix

void main() {
  rmLoadValues();
  rmIsShading = true;
  rmTravelled = 0.0;
  vec4 texel = texelFetch(rmProbeNormals, ivec2(gl_FragCoord.xy), 0);
  vec3 p = rmProbePoint(), normal = texel.xyz;
  vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  float cell = rmLattice.w;
  rmSpot = RmSpot(texel.w * cell, vec3(0.0), cell * across, cell * cross(normal, across), 0.0);
  RmSurface surface = rmPaintedAt(p, -1, -normal, normal, 0.0, 1.0);
  rmLooksPaint(surface, p, 0.0);
  rmAnswer = floatBitsToUint(vec4(clamp(surface.color, 0.0, 1.0), 1.0));
}
