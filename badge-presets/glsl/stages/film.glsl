// Grain on the finished picture.
void film(inout vec3 col, vec2 pixel, vec2 o, float amount) {
  if (amount > 0.0) col += speck(pixel, o) * amount;
}
