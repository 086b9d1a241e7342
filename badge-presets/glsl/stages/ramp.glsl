// One blend of the palette. `crest` is the share of the colour that it leads to.
void blend(inout vec3 col, out float crest, float f, vec3 next, vec2 stop, bool ease) {
  crest = ease ? smoothstep(stop.x, stop.y, f) : clamp((f - stop.x) / (stop.y - stop.x), 0.0, 1.0);
  col = mix(col, next, crest);
}
