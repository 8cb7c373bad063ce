// The site's st_assert paints a pixel red, green, blue or yellow when its condition fails.
vec4 rmToyAlarm = vec4(0.0);

void st_assert(bool holds, int color) {
  if (!holds) rmToyAlarm = vec4(color != 1 && color != 2, color != 0 && color != 2, color == 2, 1.0);
}

void st_assert(bool holds) {
  st_assert(holds, 0);
}
