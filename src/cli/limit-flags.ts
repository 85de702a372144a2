// The values of --timeout and --max-memory, which both the supervisor and the command read. Each is 0 if it is no limit.

export function secondsIn(text: string): number {
  return Math.max(Number(text), 0) || 0;
}

export function bytesIn(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*([kmgt])?(?:i?b)?$/i.exec(text.trim()) ?? [];
  return Math.floor(Number(amount) * 1024 ** (unit ? "kmgt".indexOf(unit.toLowerCase()) + 1 : 0)) || 0;
}
