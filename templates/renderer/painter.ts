import type { Chip, createBrush, Place, Readiness, Supplies } from "./brush";

type Sheet = HTMLCanvasElement | OffscreenCanvas;

export interface Job extends Supplies {
  /** With none, the painter gives its memory back. */
  chips: Chip[];
  /** For a shader to compile, where it would leave its chips for a later job. */
  waits: boolean;
}

/** The place of the job's chip of this index. */
export interface Cell extends Place {
  index: number;
}

/** Gives how ready each chip was, or nothing if the context is lost. A sheet lasts only while `deliver` runs. */
type Paint = (job: Job, deliver: (cells: Cell[]) => void) => Readiness[] | undefined;

export interface Painter {
  paint: Paint;
  close(): void;
}

/** Lays chips out on a sheet, in rows. A worker gets it as text, so it uses nothing from outside itself. */
export function createPainter(sheet: Sheet, newBrush: typeof createBrush, onLost: () => void): Painter | undefined {
  const ROW_WIDTH = 1024;
  const attributes = { antialias: false, depth: false };
  const context = sheet.getContext("webgl2", attributes) ?? sheet.getContext("webgl", attributes);
  if (!context) return;
  const gl = context as WebGLRenderingContext;
  const brush = newBrush(gl);
  let maxSide = 4096;
  sheet.addEventListener("webglcontextlost", onLost);

  /** Whether the GPU gives a sheet of this size. A copy costs by the whole sheet, so a loose one shrinks. */
  function fit(width: number, height: number): boolean {
    const isLoose = sheet.width * sheet.height > 1.5 * width * height;
    if (isLoose || sheet.width < width) sheet.width = width;
    if (isLoose || sheet.height < height) sheet.height = height;
    return gl.drawingBufferWidth >= sheet.width && gl.drawingBufferHeight >= sheet.height;
  }

  /** Takes from `waiting` as many as one sheet holds. */
  function layOut(waiting: number[], chips: Chip[]): { cells: Cell[]; width: number; height: number } {
    const cells: Cell[] = [];
    let x = 0;
    let y = 0;
    let right = 0;
    let top = 0;
    waiting.every((index) => {
      const chip = chips[index]!;
      const scale = Math.min(1, maxSide / chip.width, maxSide / chip.height);
      const width = Math.round(chip.width * scale) || 1;
      const height = Math.round(chip.height * scale) || 1;
      if (x + width > Math.min(Math.max(ROW_WIDTH, right), maxSide)) {
        x = 0;
        y = top;
      }
      if (y + height > maxSide) return false;
      cells.push({ index, x, y, width, height });
      // Derivatives are taken over blocks of 2 x 2 pixels, so each chip starts on one.
      x += width + (width % 2);
      right = Math.max(right, x);
      top = Math.max(top, y + height + (height % 2));
      return true;
    });
    return { cells, width: right, height: top };
  }

  const paint: Paint = (job, deliver) => {
    const { chips } = job;
    brush.stock(job);
    const readiness = chips.map((chip) => brush.prepare(chip, job.waits));
    // Tall chips first, so that rows waste little. Then by material, to switch programs less.
    const waiting = readiness
      .flatMap((each, index) => (each === "ready" ? index : []))
      .sort((a, b) => chips[b]!.height - chips[a]!.height || chips[a]!.material - chips[b]!.material);
    while (waiting.length && maxSide >= 64 && !gl.isContextLost()) {
      const { cells, width, height } = layOut(waiting, chips);
      if (fit(width, height)) {
        // All the draws, then all the copies: each switch between the two makes the browser wait for the GPU.
        cells.forEach((cell) => brush.draw(chips[cell.index]!, cell));
        if (!gl.isContextLost()) deliver(cells);
        waiting.splice(0, cells.length);
      } else {
        fit(1, 1);
        maxSide /= 2;
      }
    }
    if (!chips.length) {
      fit(1, 1);
      brush.rest();
    }
    return waiting.length || gl.isContextLost() ? undefined : readiness;
  };

  return {
    paint,
    close() {
      sheet.removeEventListener("webglcontextlost", onLost);
      if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
