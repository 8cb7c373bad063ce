// Traces one ray. Each texel holds the four bytes of one number, since bytes can be read back on every device.
uniform vec3 rmPicked; // a pixel, and how far ahead of the eye the ray starts
out vec4 rmBytes;

void main() {
  rmLoadValues();
  RmRay ray = rmRayThrough(rmPicked.xy);
  vec3 origin = rmOrigin, heading = rmHeading;
  RmPath path = rmTrace(ray, rmPicked.z / dot(ray.direction, rmAhead), 1.0);
  vec4 place = vec4(origin + rmTravelled * heading, rmTravelled);
  vec4 surface = vec4(path.normal, rmTravelled < rmFar ? path.id : -1.0);
  int texel = int(gl_FragCoord.x);
  uint bits = floatBitsToUint((texel < 4 ? place : surface)[texel & 3]);
  rmBytes = vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
}
