// The blend functions of CSS Compositing and Blending, for colours in 0..1.
vec3 normalMode(vec3 under, vec3 over) {
  return over;
}

vec3 multiplyMode(vec3 under, vec3 over) {
  return under * over;
}

vec3 screenMode(vec3 under, vec3 over) {
  return under + over - under * over;
}

vec3 hardLightMode(vec3 under, vec3 over) {
  return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, over));
}

vec3 overlayMode(vec3 under, vec3 over) {
  return hardLightMode(over, under);
}

vec3 darkenMode(vec3 under, vec3 over) {
  return min(under, over);
}

vec3 lightenMode(vec3 under, vec3 over) {
  return max(under, over);
}

vec3 colorDodgeMode(vec3 under, vec3 over) {
  return min(under / max(1.0 - over, 1e-6), 1.0);
}

vec3 colorBurnMode(vec3 under, vec3 over) {
  return 1.0 - min((1.0 - under) / max(over, 1e-6), 1.0);
}

vec3 softLightMode(vec3 under, vec3 over) {
  vec3 lifted = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
  return under + (2.0 * over - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, over));
}

vec3 differenceMode(vec3 under, vec3 over) {
  return abs(under - over);
}

vec3 exclusionMode(vec3 under, vec3 over) {
  return under + over - 2.0 * under * over;
}

vec3 plusLighterMode(vec3 under, vec3 over) {
  return under + over;
}
