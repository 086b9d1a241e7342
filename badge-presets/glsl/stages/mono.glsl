vec3 mono(vec3 col) {
  return vec3(luminance(col));
}
