float wave(float x) {
  float height = 1;
  return frac(x) * height;
}
