// `size` is the box's, in the units of `uv`. Like a CSS gradient, it runs from corner to corner.
float linearMask(vec2 uv, vec2 size, float angle, vec2 range) {
  vec2 along = vec2(sin(radians(angle)), cos(radians(angle)));
  return smoothstep(range.x, range.y, 0.5 + dot(uv - 0.5 * size, along) / dot(size, abs(along)));
}

// It reaches 1 where the ellipse touches the sides.
float radialMask(vec2 uv, vec2 size, vec2 range) {
  return 1.0 - smoothstep(range.x, range.y, length(2.0 * uv / size - 1.0));
}

// It reaches 1 at half the shorter side. Taking both directions at once leaves no crease in the corners.
float edgeMask(vec2 uv, vec2 size, vec2 range) {
  vec2 inside = smoothstep(range.x, range.y, 2.0 * min(uv, size - uv) / min(size.x, size.y));
  return 1.0 - inside.x * inside.y;
}

float textureMask(vec2 uv, vec2 size, sampler2D picture) {
  return texture2D(picture, uv / size).a;
}
