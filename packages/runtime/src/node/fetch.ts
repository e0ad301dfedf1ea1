import type { NetworkOptions } from "./dispatchers.ts";

/** A `fetch` that takes the same route as `nodeTransport`, for loading descriptions. */
export function nodeFetch(options: NetworkOptions = {}): typeof fetch {
  return async (input, init) => {
    const { createDispatchers } = await import("./dispatchers.ts");
    return fetch(input, { ...init, dispatcher: (await createDispatchers(options)).api } as RequestInit);
  };
}
