// A second colour along the field's veins: added as light, or in place of the palette's last.
void tint(inout vec3 col, float vein, float crest, vec3 last, vec3 color, bool isCrest, float amount, vec2 range) {
  float share = smoothstep(range.x, range.y, vein) * amount;
  col += isCrest ? (color - last) * share * crest : color * share;
}
