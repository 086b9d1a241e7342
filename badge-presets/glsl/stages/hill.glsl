// The height of the ridge.
float hillSwell(vec2 uv, float seed, float height, float swell, float frequency, float phase) {
  return height + swell * sin(uv.x * frequency + phase + seed * 6.0);
}

void hillBumps(inout float ridge, vec2 uv, vec2 o, float t, float churn, float roughness, float bumps) {
  if (roughness > 0.0) ridge += roughness * (fbm(vec2(uv.x * bumps + o.x, t * churn)) - 0.5);
}

// The land below the ridge. `ground` is how lit it is, for the sheen.
void hill(
  inout vec3 col, out float land, out float ground,
  float ridge, vec2 uv, vec2 o, float t, float drift, vec3 shaded, vec3 lit, float softness, vec2 scale, vec2 range
) {
  land = smoothstep(-softness, softness, ridge - uv.y);
  float shade = fbm(uv * scale + o + vec2(t * drift, 0.0));
  col = mix(col, mix(shaded, lit, smoothstep(range.x, range.y, shade)), land);
  ground = land * shade;
}
