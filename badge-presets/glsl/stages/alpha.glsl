// As far as a screen can show it.
vec3 shown(vec3 col) {
  return clamp(col, 0.0, 1.0);
}

// Colours are mixed premultiplied, as in CSS, so that what is transparent darkens nothing.
vec3 unmultiplied(vec3 col, float alpha) {
  return col / max(alpha, 1e-6);
}

vec4 premultiplied(vec3 col, float alpha) {
  return vec4(clamp(col, 0.0, 1.0) * alpha, alpha);
}

// A layer over something translucent. `mixed` is what its mode makes of the two colours.
void cover(inout vec3 col, inout float alpha, vec3 over, vec3 mixed, float share, bool adds) {
  vec3 sum = adds ? col * alpha + over * share : mix(col * alpha, mix(over, mixed, alpha), share);
  alpha = adds ? min(alpha + share, 1.0) : mix(alpha, 1.0, share);
  col = unmultiplied(sum, alpha);
}
