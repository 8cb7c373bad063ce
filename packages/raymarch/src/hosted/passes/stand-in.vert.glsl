uniform vec4 rmShapesRect;
out vec2 rmOnFilm;

void main() {
  rmOnFilm = mix(rmShapesRect.xy, rmShapesRect.zw, 0.5 + 0.5 * position.xy);
  gl_Position = vec4(rmOnFilm, 0.0, 1.0);
}
