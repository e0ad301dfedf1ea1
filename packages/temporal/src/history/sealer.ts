import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { parseJson, stringifyJson, ToolweftError } from "@toolweft/manifest";
import type { Sealed } from "../protocol.ts";

export const KEY_VARIABLE = "TOOLWEFT_TEMPORAL_KEY";

const MIN_KEY_LENGTH = 32;
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
// The number is that of the stored form, so that an old worker knows a run that is not for it.
const PLAIN = "plain1";
const ENCRYPTED = "aes1";

/** Compresses what Temporal stores, and encrypts it when there is a key. A text opens only under its own `label`. */
export class Sealer {
  private readonly keys: Uint8Array[];

  constructor(keys = "") {
    this.keys = keys ? keys.split(",").map((key) => deriveKey(key.trim())) : [];
  }

  seal(value: unknown, label: string): Sealed {
    return this.sealText(stringifyJson(value), label);
  }

  open<T>(sealed: Sealed, label: string): T {
    return parseJson(this.openText(sealed, label)) as T;
  }

  sealText(text: string, label: string): Sealed {
    const [key] = this.keys;
    const packed = compress(Buffer.from(text));
    if (!key) return `${PLAIN}:${packed.toString("base64")}`;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(label));
    const encrypted = [cipher.update(packed), cipher.final()];
    return `${ENCRYPTED}:${Buffer.concat([nonce, cipher.getAuthTag(), ...encrypted]).toString("base64")}`;
  }

  openText(sealed: Sealed, label: string): string {
    const [form, data = ""] = sealed.split(":");
    if (form !== PLAIN && form !== ENCRYPTED) {
      throw new ToolweftError("newer-run", "The run was stored by a newer Toolweft.", { fix: "Upgrade this one." });
    }
    const bytes = Buffer.from(data, "base64");
    // Who has a key takes nothing plain, or anyone who reaches Temporal could make up a run.
    const packed = form === ENCRYPTED ? this.decrypt(bytes, label) : this.keys.length === 0 && bytes;
    if (packed) return zstdDecompressSync(packed).toString();
    throw new ToolweftError("wrong-encryption-key", "The run was not stored with the same encryption key.", {
      fix: `Give the server and every worker the same ${KEY_VARIABLE}.`,
    });
  }

  private decrypt(bytes: Buffer, label: string): Buffer | undefined {
    for (const key of this.keys) {
      try {
        const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
        decipher.setAAD(Buffer.from(label)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
      } catch {
        // It may be of an older key.
      }
    }
    return undefined;
  }
}

/** A run's state holds its inputs twice, and a result its outputs. With a long window they are stored once. */
function compress(bytes: Buffer): Buffer {
  const params = { [constants.ZSTD_c_windowLog]: 26, [constants.ZSTD_c_enableLongDistanceMatching]: 1 };
  return zstdCompressSync(bytes, { params, pledgedSrcSize: bytes.length });
}

function deriveKey(secret: string): Uint8Array {
  if (secret.length >= MIN_KEY_LENGTH) return new Uint8Array(hkdfSync("sha256", secret, "", "toolweft history", 32));
  throw new ToolweftError("weak-encryption-key", `A key in ${KEY_VARIABLE} has under ${MIN_KEY_LENGTH} characters.`, {
    fix: 'Make one with "openssl rand -base64 32".',
  });
}
