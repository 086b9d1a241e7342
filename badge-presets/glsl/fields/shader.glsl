// The brightness of a pasted shader's colour, as a screen would show it.
vec3 shaderField(vec3 color) {
  return vec3(luminance(clamp(color, 0.0, 1.0)));
}
