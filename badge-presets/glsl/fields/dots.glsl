// A halftone screen. The dots stand still, seven to the chip's height, and swell as the field passes.
vec3 dotsField(vec2 p, float churn, vec2 uv, float strength, vec2 scale) {
  vec2 screen = rotate(uv, 0.7854) * 7.0;
  vec2 offset = fract(screen) - 0.5;
  vec2 centre = p - rotate(offset, -0.7854) / 7.0 * scale;
  float tone = noise(centre + strength * 0.12 * sin(centre.yx * 2.0 + churn * 0.3));
  return vec3(edge((length(offset) - 0.1 - 0.45 * tone) / 7.0) * (0.45 + 0.55 * tone), tone, length(offset));
}
