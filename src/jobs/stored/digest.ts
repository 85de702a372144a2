import { createHash } from "node:crypto";

/** Names data by a hash of its JSON. Stored files hold these names, so what is hashed is part of their formats. */
export function digest(data: unknown): string {
  const text = JSON.stringify(data, (_key, value) =>
    typeof value === "bigint" || value === Infinity || value === -Infinity ? String(value) : value,
  );
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
