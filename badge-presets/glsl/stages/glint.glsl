// Where the star of this cycle is, and how far open.
void glintPlace(
  out vec2 star, out float open, float aspect, float seed, float t, float rate, vec2 timing, float height, float wander
) {
  float cycle = t * rate + seed;
  float phase = fract(cycle);
  open = smoothstep(-1e-6, timing.x, phase) - smoothstep(timing.x, timing.y, phase);
  star = vec2(aspect * (0.5 + wander * (hash(vec2(floor(cycle), 3.1)) - 0.5)), height);
}

// Two thin arms and a round core.
float glintLight(vec2 uv, vec2 star, float open, float strength, vec2 fade, float thinness, float core) {
  vec2 d = abs(uv - star);
  vec2 arms = exp(-d * fade - d.yx * thinness);
  return (arms.x + arms.y + exp(-length(d) * core)) * open * strength;
}

void glint(inout vec3 col, float light, vec3 color) {
  col += color * light;
}
