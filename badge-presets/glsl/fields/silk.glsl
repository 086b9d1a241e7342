// Long folds that lean on one another, like cloth in a draught. The light catches a narrow line on each.
vec3 silkField(vec2 p, float churn, float strength) {
  float sway = noise(vec2(p.x * 0.7, p.y * 0.5) + churn * 0.06);
  float fold = p.y * 3.4 + p.x * 2.6 + strength * (0.55 * sin(p.x * 1.7 - p.y - churn * 0.35) + 2.2 * sway);
  float swell = 0.5 + 0.5 * sin(fold + 0.8 * sin(fold + 0.9));
  float gleam = 1.0 - abs(sin(0.5 * fold - 0.45));
  return vec3(0.55 * swell + gleam * gleam * (0.25 + 0.35 * sway), sway, swell);
}
