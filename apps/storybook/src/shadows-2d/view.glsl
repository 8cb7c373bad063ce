uniform vec2 uResolution;
uniform vec2 uSourceSize;

float pixelSize() {
  return max(uSourceSize.x / uResolution.x, uSourceSize.y / uResolution.y);
}

vec2 sourcePoint(vec2 pixel) {
  return 0.5 * uSourceSize + (pixel - 0.5 * uResolution) * vec2(1.0, -1.0) * pixelSize();
}

float line(float away) {
  return clamp(1.2 - away / pixelSize(), 0.0, 1.0);
}
