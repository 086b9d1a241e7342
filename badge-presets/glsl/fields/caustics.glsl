// Light gathers where two sets of ripples cross their middle height.
vec3 causticsField(vec2 p, float churn, float strength) {
  vec2 sway = vec2(noise(p + churn * 0.12), noise(p + 7.3 - churn * 0.1));
  vec2 bent = p + strength * 0.4 * sway;
  float first = abs(noise(bent * 1.3 + vec2(churn * 0.1, 3.1)) - 0.5);
  float second = abs(noise(rotate(bent, 0.8) * 1.9 - vec2(5.7, churn * 0.13)) - 0.5);
  return vec3(0.6 / (1.0 + 14.0 * first) + 0.5 / (1.0 + 12.0 * second), sway);
}
