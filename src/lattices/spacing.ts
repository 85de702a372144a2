// Pictures of squares whose cells all stand a space apart, where the spaces may be gaps or only layout.

export const PICTURE_FORMATS = ["spaced", "plain"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

interface Mark {
  row: number;
  column: number;
}

/** The first cell or dot of a picture, and the first that stands at an odd distance from its column. */
function marksIn(lines: readonly string[]): { first: Mark; odd?: Mark } {
  const marks = lines.flatMap((line, row) =>
    Array.from(line.replace(/^\uFEFF/, "").matchAll(/[#.]/g), ({ index }) => ({ row, column: index })),
  );
  return { first: marks[0], odd: marks.find(({ column }) => column % 2 !== marks[0].column % 2) };
}

/** Throws a SyntaxError for such a picture. `firstLine` numbers the lines for the message. */
export function checkUnspaced(lines: readonly string[], firstLine: number): void {
  const row = lines.findIndex((line) => /[#.] [#.]/.test(line));
  if (row < 0 || marksIn(lines).odd) return;
  throw new SyntaxError(
    `line ${firstLine + row}: all cells stand a space apart: if the spaces only part them, remove those (--format spaced), or else write each gap as a dot (--format plain)`,
  );
}

/** The picture with no doubt about its spaces: in the format "plain" they are gaps, and in "spaced" layout. */
export function plainPicture(text: string, format?: PictureFormat): string {
  if (!format) return text;
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const { first, odd } = marksIn(lines);
  if (format === "spaced" && odd)
    throw new SyntaxError(`line ${odd.row + 1}, column ${odd.column + 1}: the cells do not stand a space apart`);
  const plain = (line: string): string =>
    format === "plain" ? line.trimEnd().replaceAll(" ", ".") : line.replace(/(.)(.?)/g, first.column % 2 ? "$2" : "$1");
  return lines.map((line) => (/^[#.\s]+$/.test(line) && line.trim() ? plain(line) : line)).join("\n");
}
