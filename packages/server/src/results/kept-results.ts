import { ToolweftError } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import type { Store } from "../store.ts";

export interface Kept {
  /** Text, or bytes in base64. */
  data: string;
  /** Set for bytes. */
  mimeType?: string;
}

export const isKeptUri = (uri: string): boolean => uri.startsWith("result://");

/** Whole results, each readable only by the caller that got it. */
export class KeptResults {
  constructor(private readonly store: Store) {}

  async keep({ data, mimeType = "" }: Kept, owner: string | undefined): Promise<string> {
    const [id = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const uri = `result://${id.toString(36)}`;
    await this.store.set(keyOf(uri, owner), `${mimeType}\n${data}`, SERVER_LIMITS.keptMs);
    return uri;
  }

  async read(uri: string, owner: string | undefined): Promise<Kept> {
    const stored = await this.store.get(keyOf(uri, owner));
    if (stored === undefined) {
      const message = `${uri} is not kept. A result stays for ${SERVER_LIMITS.keptMs / 60_000} minutes, or until newer ones need its room.`;
      throw new ToolweftError("unknown-resource", message, { fix: "A read can be made again; a write must not be." });
    }
    const end = stored.indexOf("\n");
    return { mimeType: stored.slice(0, end) || undefined, data: stored.slice(end + 1) };
  }
}

const keyOf = (uri: string, owner = ""): string => JSON.stringify([uri, owner]);
