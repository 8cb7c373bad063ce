// Traces one ray. Each texel holds the four bytes of one number, since bytes can be read back on every device.
uniform vec3 rmPicked; // a pixel, and how far ahead of the eye the ray starts
out vec4 rmBytes;

void main() {
  rmLoadValues();
  RmRay ray = rmRayThrough(rmPicked.xy, 1.0, 1.0);
  RmHit hit = rmMarch(ray, rmPicked.z / dot(ray.direction, rmAhead));
  vec3 p;
  RmPoint point;
  float id = float(rmFindSurface(ray, hit, 0.0, p, point).id);
  vec4 place = vec4(rmOrigin + rmTravelled * rmHeading, rmTravelled);
  vec4 surface = vec4(point.normal, rmTravelled < rmFar ? id : -1.0);
  int texel = int(gl_FragCoord.x);
  uint bits = floatBitsToUint((texel < 4 ? place : surface)[texel & 3]);
  rmBytes = vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
}
