const MAX_SPARE = 256;
const spare: AbortController[] = [];

// Node makes and collects these slowly, and one that was not aborted is as good as new.
export const takeController = (): AbortController => spare.pop() ?? new AbortController();

export function returnController(controller: AbortController): void {
  if (!controller.signal.aborted && spare.length < MAX_SPARE) spare.push(controller);
}
