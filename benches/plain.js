// The benchmark's baseline: one context, and a draw and a copy for each chip at every refresh of the screen.

export function plainRenderer(kit) {
  const sheet = document.createElement("canvas");
  const gl = sheet.getContext("webgl", { alpha: false, antialias: false, depth: false });
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const [programs, chips] = [{}, []];

  requestAnimationFrame(function frame(now) {
    for (const [index, { canvas, program, uniforms }] of chips.entries()) {
      const { width, height } = canvas;
      if (sheet.width !== width || sheet.height !== height) Object.assign(sheet, { width, height });
      gl.useProgram(program);
      gl.viewport(0, 0, width, height);
      gl.uniform2f(uniforms[0], width, height);
      gl.uniform1f(uniforms[1], now / 1000);
      gl.uniform1f(uniforms[2], (index * 0.618) % 1);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      canvas.getContext("2d").drawImage(sheet, 0, 0);
    }
    requestAnimationFrame(frame);
  });

  return (canvas, preset) => {
    const program = (programs[preset] ??= kit.link(gl, kit.FRAGMENT[preset]));
    Object.assign(canvas, { width: 2 * parseInt(canvas.style.width), height: 2 * parseInt(canvas.style.height) });
    chips.push({
      canvas,
      program,
      uniforms: ["uResolution", "uTime", "uSeed"].map((name) => gl.getUniformLocation(program, name)),
    });
  };
}
