// Both shapes.
float rmUnion(float a, float b) {
  return min(a, b);
}

float rmUnion(float a, float b, float k) {
  return rmSmin(a, b, k);
}

// What both shapes share.
float rmIntersect(float a, float b) {
  return max(a, b);
}

float rmIntersect(float a, float b, float k) {
  return -rmSmin(-a, -b, k);
}

// The first shape with the second carved out of it.
float rmSubtract(float a, float b) {
  return max(a, -b);
}

float rmSubtract(float a, float b, float k) {
  return -rmSmin(-a, b, k);
}
