// Spreads a part of the raw field over 0..1.
float stretch(float raw, vec2 range) {
  return smoothstep(range.x, range.y, raw);
}
