// Pictures for the engraved preset. White cuts into the metal; a sticker keeps its colours.

function canvasOf(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (context) draw(context);
  return canvas;
}

/** Stacked mountain lines. Each is filled below, so that it hides those behind it. */
export function ridges(): HTMLCanvasElement {
  return canvasOf(512, 128, (context) => {
    context.strokeStyle = "white";
    context.lineWidth = 4;
    for (let base = 36; base < 150; base += 18) {
      context.beginPath();
      context.moveTo(-8, 140);
      for (let x = -8; x <= 520; x += 4) {
        context.lineTo(x, base - 13 * (1 + Math.sin(x / 47 + base / 31)) - 5 * Math.sin(x / 17 + base));
      }
      context.lineTo(520, 140);
      context.fill();
      context.stroke();
    }
  });
}

export function monogram(letters: string): HTMLCanvasElement {
  return canvasOf(512, 128, (context) => {
    Object.assign(context, { fillStyle: "white", font: "italic bold 92px Georgia, serif", textBaseline: "middle" });
    context.fillText(letters, 36, 68);
  });
}

export function star(): HTMLCanvasElement {
  return canvasOf(128, 128, (context) => {
    context.fillStyle = "#e11d48";
    context.fillRect(0, 0, 128, 128);
    context.fillStyle = "#fef08a";
    for (let point = 0; point < 10; point++) {
      const [radius, angle] = [point % 2 ? 19 : 46, (point * Math.PI) / 5];
      context.lineTo(64 + radius * Math.sin(angle), 66 - radius * Math.cos(angle));
    }
    context.fill();
  });
}
