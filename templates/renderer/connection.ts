import { studioInPage, studioInWorker, type Studio, type StudioEvents } from "./studio";

const MAX_RETRIES = 6;
/** A context that lasts this many milliseconds earns a fresh set of retries. */
const HEALTHY = 10_000;

export interface Connection {
  /** There is none between a lost context and the next. */
  studio: Studio | undefined;
  open(prefersWorker: boolean): void;
}

/** Keeps a studio open, in a worker if it can. After `onChange`, a job that was under way gets no answer. */
export function createConnection(answers: Omit<StudioEvents, "onLost">, onChange: () => void): Connection {
  let isWorkerDenied = false;
  let retries = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const replace = (studio?: Studio): void => {
    clearTimeout(timer);
    connection.studio?.close();
    connection.studio = studio;
    onChange();
  };

  const open = (prefersWorker: boolean): void => {
    const openedAt = performance.now();
    // It asks for a new context, since a browser may never give an evicted one back.
    const onLost = (): void => {
      replace();
      if (performance.now() - openedAt > HEALTHY) retries = 0;
      if (retries < MAX_RETRIES) timer = setTimeout(() => open(prefersWorker), 250 << retries++);
    };
    const onDenied = (): void => {
      isWorkerDenied = true;
      open(false);
    };
    const events = { ...answers, onLost };
    if (prefersWorker && !isWorkerDenied) {
      try {
        replace(studioInWorker(events, onDenied));
      } catch {
        onDenied();
      }
    } else {
      replace(studioInPage(events));
      if (!connection.studio) onLost();
    }
  };

  const connection: Connection = { studio: undefined, open };
  return connection;
}
