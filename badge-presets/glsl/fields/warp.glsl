// Smoke and cloud: noise bent by noise.
vec3 warpField(vec2 p, float churn, float strength) {
  return warp(p, churn, strength);
}
