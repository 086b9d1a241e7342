// Two smooth fields with no fine detail: one for the palette, one for the tint.
vec3 meshField(vec2 p, float churn, float strength) {
  vec2 bent = p + strength * 0.15 * sin(p.yx * 2.3 + churn * vec2(0.25, -0.2));
  float slope = 0.5 + 0.5 * sin(bent.x * 2.4 + bent.y * 1.6);
  return vec3(mix(noise(bent + vec2(0.0, churn * 0.05)), slope, 0.45), noise(bent + vec2(9.1 - churn * 0.06, 4.7)), slope);
}
