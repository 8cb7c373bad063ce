// Copies one face of a cube map into another of the same size.
precision highp float;
precision highp int;

uniform highp samplerCube source;
uniform vec2 rmToyResolution;
out vec4 color;

vec3 rmToyCubeRay();

void main() {
  color = textureLod(source, rmToyCubeRay(), 0.0);
}
