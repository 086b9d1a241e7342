float wave(float x) {
  float height = 1;
  return round(x) * height;
}
