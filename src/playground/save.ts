// Files for the visitor to keep.

/** Every browser's canvas holds so much. */
const [MOST_SIDE, MOST_PIXELS] = [16_000, 16_000_000];

export function save(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  // The download may start only after a dialog.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** At twice the picture's size where that fits, on white. */
export async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(2, MOST_SIDE / Math.max(...sides), Math.sqrt(MOST_PIXELS / sides[0] / sides[1]));
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
