// Steady light on the high parts.
float sheenGlow(float height, float glow) {
  return glow * height;
}

// The normal of the folds.
vec3 sheenSurface(vec2 rest, vec2 relief) {
  return normalize(vec3(-fbmSlope(rest) * relief, 1.0));
}

// A lamp that circles above them.
void sheenHighlight(
  inout float light, vec3 normal, float t, float orbit, float specular, float exponent, float tilt, float elevation
) {
  if (specular > 0.0) {
    vec3 lamp = normalize(vec3(cos(t * orbit), sin(t * orbit) * tilt, elevation));
    light += specular * pow(max(dot(normal, lamp), 0.0), exponent);
  }
}

// A band that crosses the chip.
void sheenSweep(
  inout float light, vec2 uv, float aspect, float seed, float t, float speed,
  float sweep, float slant, float sharpness, float gap
) {
  if (sweep > 0.0) {
    float band = uv.x - uv.y * slant - mod(t * speed + seed * 4.0, aspect + gap) + gap * 0.5;
    light += sweep * exp(-band * band * sharpness);
  }
}

// Adds the light, broken up by a woven rib.
void sheen(inout vec3 col, inout float light, vec2 pixel, vec3 color, float rib, float pitch, float lean, float weave) {
  if (rib > 0.0) {
    float groove = 0.5 - 0.5 * sin(dot(pixel, normalize(vec2(1.0, lean)) * 6.2831 / pitch));
    col *= 1.0 + rib * (0.286 - groove);
    light *= 1.0 - weave * groove;
  }
  col += color * light;
}
