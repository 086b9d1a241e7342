// The height lines of rolling ground, bright over a faint shading of the height itself.
vec3 contourField(vec2 p, float churn, float strength, vec2 scale) {
  vec2 bent = p + strength * 0.08 * sin(p.yx * 2.1 + churn * 0.2);
  float height = noise(bent) + 0.25 * (bent.x + bent.y);
  float climb = length((noiseSlope(bent) + 0.25) * scale) * 6.0 + 0.05;
  float apart = abs(fract(height * 6.0 + churn * 0.12) - 0.5) / climb;
  float relief = noise(bent * 0.7 + 4.4);
  return vec3(mix(0.4 * relief, 1.0, edge(apart - 0.016)), relief, fract(height));
}
