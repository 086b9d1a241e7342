// The hook variables that come from the renderer. A longer chip shows more of the field, not a stretched one.
void chip(
  out vec2 pixel, out vec2 uv, out float aspect, out float t, out vec2 o,
  vec2 resolution, vec2 origin, float time, float seed, float rate
) {
  pixel = gl_FragCoord.xy - origin;
  uv = pixel / resolution.y;
  aspect = resolution.x / resolution.y;
  t = time * rate;
  o = seed * vec2(13.7, 7.3);
}

// For a host whose rows count down, and whose origin is the chip's top left corner.
vec4 mirrored(vec4 coord, vec2 resolution, vec2 origin) {
  return vec4(coord.x, origin.y + resolution.y - (coord.y - origin.y), coord.zw);
}

// A texel of a texture that was uploaded premultiplied.
vec4 straightAlpha(vec4 texel) {
  return vec4(texel.rgb / max(texel.a, 1e-4), texel.a);
}
