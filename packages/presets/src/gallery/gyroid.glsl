uniform float cells;
uniform float wall;
uniform float slide;

// A gyroid's wall, cut to a ball and sliding slowly through it.
float map(vec3 p) {
  float sheet = (abs(rmGyroid(cells * p + vec3(0.0, slide, 0.0))) - wall) / (1.1 * cells);
  return -rmSmin(-sheet, 1.5 - length(p), 0.07);
}
