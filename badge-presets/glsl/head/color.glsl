float luminance(vec3 color) {
  return dot(color, vec3(0.299, 0.587, 0.114));
}

vec3 toLinear(vec3 srgb) {
  return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 toSrgb(vec3 light) {
  return mix(light * 12.92, 1.055 * pow(max(light, 0.003), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// Oklab is a linear map of these cube-rooted cone responses, so blending them blends in Oklab.
vec3 toCones(vec3 srgb) {
  mat3 response = mat3(0.4122215, 0.2119035, 0.0883025, 0.5363325, 0.6806995, 0.2817188, 0.051446, 0.107397, 0.6299787);
  return pow(response * toLinear(srgb) + 1e-9, vec3(1.0 / 3.0));
}

vec3 fromCones(vec3 cones) {
  mat3 light = mat3(4.0767417, -1.268438, -0.0041961, -3.3077116, 2.6097574, -0.7034186, 0.2309699, -0.3413194, 1.7076147);
  return toSrgb(light * (cones * cones * cones));
}

vec3 cosinePalette(float x, vec3 base, vec3 amplitude, vec3 frequency, vec3 phase) {
  return base + amplitude * cos(6.2831853 * (frequency * x + phase));
}
