// Covers each light's map with a strip for each sector, cut off where its rays have left the view.

uniform vec4 rmBounds;
// The spans in one row of this pass, its rows for each light, and its size.
uniform float rmStride;
uniform float rmSlotRows;
uniform vec2 rmTargetSize;
// A span takes one row, but the misses at both of its ends.
uniform float rmSpareRows;
// A bit for each light whose map is out of date.
uniform int rmStaleLights;

flat out vec4 vPlace;
flat out vec4 vSteps;

float rmExit(RmFan fan, float ray) {
  vec2 direction = normalize(rmHeading(fan.firstTurn + ray / fan.perTurn, fan.facing));
  vec2 wall = mix(rmBounds.xy, rmBounds.zw, step(0.0, direction));
  vec2 lengths = abs(wall - fan.light) / max(abs(direction), 1e-9);
  return min(lengths.x, lengths.y);
}

float rmLongestRay(RmFan fan, float first, float last) {
  float longest = max(rmExit(fan, first), rmExit(fan, last));
  for (int corner = 0; corner < 4; corner++) {
    vec2 offset = mix(rmBounds.xy, rmBounds.zw, vec2(corner & 1, corner >> 1)) - fan.light;
    float ray = rmRayToward(fan, offset);
    if (ray >= first && ray <= last) longest = max(longest, length(offset));
  }
  return clamp(longest, fan.near, fan.far);
}

void main() {
  // A strip is two triangles.
  const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
  vec2 position = CORNERS[gl_VertexID % 6];
  int strip = gl_VertexID / 6;
  int light = strip / RM_SECTORS;
  RmFan fan = rmFanOf(light);
  vec2 rays = floor(fan.rays * (float(strip % RM_SECTORS) + vec2(0.0, 1.0)) / float(RM_SECTORS));
  // A pixel reads the rays on both sides of it.
  float longest = rmLongestRay(fan, rays.x - 1.0, rays.y);
  float rows = min(rmSlotRows, floor(((longest - fan.near) * fan.perSpan + 1e-3) / rmStride) + rmSpareRows);
  rows *= float((rmStaleLights >> light) & 1);

  vPlace = vec4(fan.light, fan.facing, light);
  vSteps = vec4(fan.firstTurn, 1.0 / fan.perTurn, fan.near, 1.0 / fan.perSpan);
  vec2 texel = vec2(mix(rays.x, rays.y, position.x), float(light) * rmSlotRows + rows * position.y);
  gl_Position = vec4(2.0 * texel / rmTargetSize - 1.0, 0.0, 1.0);
}
