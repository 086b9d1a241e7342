// Paper Shaders' Warp effect, with the interface of `registerBadge`.
import { ShaderMount, getShaderNoiseTexture, warpFragmentShader } from "@paper-design/shaders";

const noise = getShaderNoiseTexture();
export const ready = noise.decode();

const UNIFORMS = {
  u_colors: [
    [0, 0, 0.2, 1],
    [0.3, 0.6, 0.8, 1],
    [1, 0.9, 0.8, 1],
  ],
  u_colorsCount: 3,
  u_proportion: 0.45,
  u_softness: 1,
  u_shapeScale: 0.1,
  u_distortion: 0.25,
  u_swirl: 0.8,
  u_swirlIterations: 10,
  u_noiseTexture: noise,
  u_scale: 1,
};

export function registerBadge(canvas) {
  const box = Object.assign(document.createElement("div"), { style: `${canvas.style.cssText};display:inline-block` });
  canvas.replaceWith(box);
  new ShaderMount(box, warpFragmentShader, UNIFORMS, undefined, 1);
}
