import { createHash } from "node:crypto";

/** Names data by a hash of its JSON. Stored files hold these names, so what is hashed is part of their formats. */
export function digest(data: unknown): string {
  const text = JSON.stringify(data, function (key, value) {
    // It changes no count, and the problems of stored files lack it.
    if (key === "statisticName" && "problem" in this) return undefined;
    return typeof value === "bigint" || value === Infinity || value === -Infinity ? String(value) : value;
  });
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
