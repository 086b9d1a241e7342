// A soft light under the pointer. It brightens the material's own hue, and lifts a dark one a little.
void hoverLight(inout vec3 col, vec2 uv, vec2 pointer, float hover, float light) {
  vec2 away = uv - pointer;
  if (light > 0.0) col += (0.3 + col) * (hover * light * exp(-3.0 * dot(away, away)));
}
