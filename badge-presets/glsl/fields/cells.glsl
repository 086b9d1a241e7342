// Each lattice cell has a wandering point. The field is the distance to the wall between the nearest two.
vec3 cellsField(vec2 p, float churn, float strength) {
  vec2 bent = p + strength * 0.05 * sin(p.yx * 3.0 + churn * 0.3);
  vec2 home = floor(bent);
  vec3 nearest = vec3(9.0, 9.0, 0.0);
  for (float y = -1.0; y <= 1.0; y += 1.0) {
    for (float x = -1.0; x <= 1.0; x += 1.0) {
      vec2 cell = home + vec2(x, y);
      vec4 luck = corners(cell * 2.0);
      vec2 away = cell + 0.5 + 0.4 * sin(churn * 0.35 + 6.2832 * luck.xy) - bent;
      float square = dot(away, away);
      nearest = square < nearest.x ? vec3(square, nearest.x, luck.z) : vec3(nearest.x, min(nearest.y, square), nearest.z);
    }
  }
  return vec3(sqrt(nearest.y) - sqrt(nearest.x), nearest.z, sqrt(nearest.x));
}
