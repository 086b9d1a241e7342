// Grain in the field, before it is coloured.
void stipple(inout float f, vec2 pixel, vec2 o, float amount) {
  if (amount > 0.0) f += speck(pixel, o) * amount;
}
