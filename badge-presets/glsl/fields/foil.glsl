// The palette runs up and down across a creased sheet, as a thin film's colours do.
vec3 foilField(vec2 p, float churn, float strength) {
  float crease = fbm(p + vec2(0.0, churn * 0.04));
  float angle = 0.45 * (p.x + p.y * 0.7) + strength * 0.45 * crease + churn * 0.05;
  return vec3(abs(2.0 * fract(angle) - 1.0), crease, fract(angle));
}
