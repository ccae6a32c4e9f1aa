// What the bundler put into the page, unpacked.
import { unzipSync } from 'fflate';

export interface Licence {
  name: string;
  version: string;
  text: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** By path: `fonts/…`, `scenarios-xml/…` and `hyphen/…`. */
export type Bundled = ReadonlyMap<string, Bytes>;

function fromBase64(text: string): Bytes {
  const native = Uint8Array as { fromBase64?: (text: string) => Bytes };
  if (native.fromBase64) {
    return native.fromBase64(text);
  }
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = characters.charCodeAt(i);
  }
  return bytes;
}

export async function asset(name: 'worker' | 'program' | 'files' | 'licences'): Promise<Bytes> {
  const packed = fromBase64(document.getElementById(`asset-${name}`)?.textContent ?? '');
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function bundledFiles(): Promise<Bundled> {
  return new Map(Object.entries(unzipSync(await asset('files'))));
}
