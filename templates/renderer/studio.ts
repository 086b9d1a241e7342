// Where the painter runs

import { createBrush, type Chip, type Material, type Readiness } from "./brush";
import { createPainter, type Cell, type Job } from "./painter";

export type Sketch = Chip<Material, ImageBitmap>;

export interface Painted {
  readiness: Readiness[];
  milliseconds: number;
}

type Reply = (Painted & { sheets: { bitmap: ImageBitmap; cells: Cell[] }[] }) | "lost" | "denied";

export interface StudioEvents {
  /** The sheet lasts only until this returns. */
  onSheet(sheet: HTMLCanvasElement | ImageBitmap, cells: Cell[]): void;
  onPainted(painted: Painted): void;
  onLost(): void;
}

/** A painter and its place. It takes one job at a time. */
export interface Studio {
  /** In the page, it has finished when this returns. */
  paint(sketches: Sketch[], waits?: boolean): void;
  close(): void;
}

/** Gives a function that makes jobs in which each material and picture is sent only once. */
function createCourier(): (sketches: Sketch[], waits?: boolean) => Job {
  const materialIds = new Map<Material, number>();
  const pictureIds = new Map<ImageBitmap, number>();
  let lastId = 0;
  const idOf = <Supply>(supply: Supply, ids: Map<Supply, number>, news: Map<number, Supply | undefined>): number => {
    if (!ids.has(supply)) {
      ids.set(supply, ++lastId);
      news.set(lastId, supply);
    }
    return ids.get(supply)!;
  };
  return (sketches, waits = false) => {
    const job: Job = { chips: [], materials: new Map(), pictures: new Map(), waits };
    for (const [picture, id] of pictureIds) {
      const isClosed = !picture.width;
      if (isClosed && pictureIds.delete(picture)) job.pictures.set(id, undefined);
    }
    job.chips = sketches.map((sketch) => ({
      ...sketch,
      material: idOf(sketch.material, materialIds, job.materials),
      textures: sketch.textures?.map((texture) => ({
        ...texture,
        picture: texture.picture && idOf(texture.picture, pictureIds, job.pictures),
      })),
    }));
    return job;
  };
}

export function studioInPage({ onSheet, onPainted, onLost }: StudioEvents): Studio | undefined {
  const sheet = document.createElement("canvas");
  const painter = createPainter(sheet, createBrush, onLost);
  const jobFor = createCourier();
  // Firefox reads the whole sheet back for each copy, so there the chips copy from one 2D copy of it.
  const relay = /Gecko\//.test(navigator.userAgent) && document.createElement("canvas");
  const relayed = (): HTMLCanvasElement => {
    if (!relay) return sheet;
    relay.width = sheet.width;
    relay.height = sheet.height;
    relay.getContext("2d")?.drawImage(sheet, 0, 0);
    return relay;
  };
  return (
    painter && {
      paint(sketches, waits) {
        const begun = performance.now();
        const readiness = painter.paint(jobFor(sketches, waits), (cells) => onSheet(relayed(), cells));
        if (relay && !sketches.length) relay.width = 0;
        if (readiness) onPainted({ readiness, milliseconds: performance.now() - begun });
        else onLost();
      },
      close: painter.close,
    }
  );
}

/** The whole of the worker. */
function serve(newPainter: typeof createPainter, newBrush: typeof createBrush): void {
  const sheet = new OffscreenCanvas(1, 1);
  const painter = newPainter(sheet, newBrush, () => postMessage("lost"));
  if (!painter) return postMessage("denied");
  onmessage = ({ data: job }: MessageEvent<Job>) => {
    const begun = performance.now();
    const sheets: Exclude<Reply, string>["sheets"] = [];
    const readiness = painter.paint(job, (cells) => sheets.push({ bitmap: sheet.transferToImageBitmap(), cells }));
    job.pictures.forEach((picture) => picture?.close());
    const reply: Reply = readiness ? { readiness, milliseconds: performance.now() - begun, sheets } : "lost";
    postMessage(reply, { transfer: sheets.map((each) => each.bitmap) });
  };
}

/** A CSP, Trusted Types, an old browser, or a bundler's helpers in the text may deny it. Some of those throw. */
export function studioInWorker({ onSheet, onPainted, onLost }: StudioEvents, onDenied: () => void): Studio {
  const source = `try{(${serve})(${createPainter},${createBrush})}catch{postMessage("denied")}`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new window.Worker(address);
  const jobFor = createCourier();
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if (reply === "lost") return onLost();
    if (reply === "denied") return onDenied();
    for (const { bitmap, cells } of reply.sheets) {
      onSheet(bitmap, cells);
      bitmap.close();
    }
    onPainted(reply);
  };
  worker.onerror = worker.onmessageerror = (event: Event): void => {
    event.preventDefault();
    if (worker.onmessage) onDenied();
  };
  return {
    paint: (sketches) => worker.postMessage(jobFor(sketches)),
    close() {
      worker.onmessage = null;
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
