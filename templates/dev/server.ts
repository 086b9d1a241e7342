// Asking `badgekit dev`.

/** It throws with the server's own message. */
export async function post(path: string, body: unknown): Promise<Response> {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error("badgekit dev has stopped. Start it again; your changes are kept.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const ask = async <Answer>(path: string, body: unknown): Promise<Answer> => (await post(path, body)).json();

export const messageOf = (error: unknown): string => (error as Error).message;

/** The message and its remedy on one line, for where there is no room for more. */
export const briefly = (error: unknown): string =>
  messageOf(error)
    .replace(/^error: /, "")
    .replace(/\n[^]*= help:/, ":");

/** Runs `task` one at a time, and once more if it was wanted meanwhile. The promise settles when none is left. */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const run = async (): Promise<void> => {
    while (isWanted) {
      isWanted = false;
      await task();
    }
  };
  return () => {
    isWanted = true;
    return (running ??= run().finally(() => (running = undefined)));
  };
}

/** Runs `task` once the calls have paused. */
export function debounced(task: () => unknown, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, milliseconds);
  };
}
