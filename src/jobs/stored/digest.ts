import { createHash } from "node:crypto";

/** Names data by a hash of its JSON. Stored files hold these names, so what is hashed is part of their formats. */
export function digest(data: unknown): string {
  const text = JSON.stringify(data, function (key, value) {
    // These change no count, and the problems of stored files lack them.
    if ((key === "statisticName" && "problem" in this) || (key === "aliases" && "labels" in this)) return undefined;
    return typeof value === "bigint" || value === Infinity || value === -Infinity ? String(value) : value;
  });
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
