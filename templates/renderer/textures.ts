// Textures

import type { Inputs } from "./badge";
import type { DeclaredInputs } from "./badge-shaders";
import { complain } from "./complaints";
import { changesIn } from "./params";

const MAX_TEXTURE_SIDE = 2048;

/** A texture's source, shared by all the badges that show it. */
interface Picture {
  /** One for each slot that it fills. */
  users: Set<{ redraw(): void }>;
  isCurrent: boolean;
  copy?: ImageBitmap | undefined;
  /** The copy again, for the slots that repeat: a texture has only one way to wrap. */
  tile?: ImageBitmap | undefined;
}

const pictures = new WeakMap<CanvasImageSource, Picture>();

/**
 * The source bottom row first, at a power-of-two size, as WebGL1's mipmaps need. It is kept off the GPU, so that it
 * outlives a reset of that.
 */
function copyOf(source: CanvasImageSource): ImageBitmap | undefined {
  const sized = source as HTMLImageElement;
  if (sized.complete === false) return;
  const fit = (side: number): number => Math.min(2 ** Math.ceil(Math.log2(side || 1)), MAX_TEXTURE_SIDE);
  try {
    const copy = new OffscreenCanvas(fit(sized.naturalWidth || sized.width), fit(sized.naturalHeight || sized.height));
    const context = copy.getContext("2d", { willReadFrequently: true })!;
    context.imageSmoothingQuality = "high";
    context.scale(1, -1);
    context.drawImage(source, 0, -copy.height, copy.width, copy.height);
    // It throws for a picture from another origin.
    context.getImageData(0, 0, 1, 1);
    return copy.transferToImageBitmap();
  } catch {
    return void complain(
      "a texture",
      sized.src ?? source,
      "an image, canvas or open bitmap, of this origin or with CORS",
    );
  }
}

/** Closing a copy frees its texture. */
function replaceCopy(picture: Picture, copy: ImageBitmap | undefined): void {
  picture.copy?.close();
  picture.tile?.close();
  picture.copy = copy;
  picture.tile = undefined;
}

function currentCopy(source: CanvasImageSource, repeats = false): ImageBitmap | undefined {
  const picture = pictures.get(source)!;
  if (!picture.isCurrent) replaceCopy(picture, copyOf(source));
  picture.isCurrent = true;
  return repeats ? (picture.tile ??= structuredClone(picture.copy)) : picture.copy;
}

function onImageLoad({ target }: Event): void {
  const picture = pictures.get(target as HTMLImageElement)!;
  picture.isCurrent = false;
  for (const user of picture.users) user.redraw();
}

/** Gives the function that lets go of the source. */
function hold(source: CanvasImageSource, redraw: () => void): () => void {
  const picture = pictures.get(source) ?? { users: new Set(), isCurrent: false };
  const image = source instanceof Image ? source : undefined;
  const user = { redraw };
  pictures.set(source, picture);
  picture.users.add(user);
  image?.addEventListener("load", onImageLoad);
  // A bitmap never changes, and its owner may close it at once.
  const isBitmap = source instanceof ImageBitmap;
  if (isBitmap) currentCopy(source);
  else picture.isCurrent = false;
  return () => {
    picture.users.delete(user);
    if (picture.users.size) return;
    image?.removeEventListener("load", onImageLoad);
    // A twin waits for a badge that comes back after the bitmap was closed.
    replaceCopy(picture, isBitmap ? structuredClone(picture.copy) : undefined);
    if (!isBitmap) pictures.delete(source);
  };
}

export function createTextures({ textures: names, repeated }: DeclaredInputs, redraw: () => void): Inputs {
  const slots = new Map<string, { source: CanvasImageSource; release(): void } | undefined>();
  return {
    update(changes) {
      for (const [name, source] of changesIn(changes, "textures", names) as [string, CanvasImageSource?][]) {
        const earlier = slots.get(name);
        slots.set(name, source ? { source, release: hold(source, redraw) } : undefined);
        earlier?.release();
      }
    },
    addTo(sketch) {
      sketch.textures = names.map((name) => {
        const slot = slots.get(name);
        const repeats = repeated?.includes(name);
        const wrap = repeats ? WebGLRenderingContext.REPEAT : undefined;
        return { name: `{{ prefix }}${name}`, picture: slot && currentCopy(slot.source, repeats), wrap };
      });
    },
    release: () => slots.forEach((slot) => slot?.release()),
  };
}
