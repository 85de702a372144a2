import { getEncoding } from "encoding-sniffer/sniffer";

/** Further in, what looks like a declaration is data. */
const DECLARATION_BYTES = 80;

/** The text of bytes that arrive in pieces: UTF-8, unless a byte order mark or an XML declaration says otherwise. */
export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getEncoding(chunk, { defaultEncoding: "utf-8", maxBytes: DECLARATION_BYTES }));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
