// Long streaks, under broad bands of reflected light. The light moves, and the streaks only slide along themselves.
vec3 brushedField(vec2 p, float churn, float strength) {
  float shine = noise(vec2(p.x + strength * 0.15 * p.y, churn * 0.05));
  float streaks = fbm(vec2(p.x * 0.12, p.y * 9.0));
  return vec3(mix(streaks, shine, 0.55), shine, streaks);
}
