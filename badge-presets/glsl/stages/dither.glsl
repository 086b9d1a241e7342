// One level of noise, which hides banding.
void dither(inout vec3 col, vec2 pixel, vec2 o) {
  col += speck(pixel.yx, o) / 255.0;
}
