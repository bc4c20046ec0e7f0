// A zip, made from files without compressing them. A page cannot upload a folder in any other single body.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {Blob} blob */
async function crc32(blob) {
  let crc = -1;
  for (const byte of new Uint8Array(await blob.arrayBuffer())) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ byte) & 0xff];
  return ~crc;
}

/** @param {number} number */
const two = (number) => [number & 0xff, (number >>> 8) & 0xff];
/** @param {number} number */
const four = (number) => [...two(number), ...two(number >>> 16)];
/** @param {number} count */
const zeros = (count) => Array(count).fill(0);

/**
 * The records are those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 and 4.3.16.
 * @param {Map<string, Blob>} files By path. @param {(done: number) => void} progress
 */
export async function zipOf(files, progress) {
  /** @type {BlobPart[]} */
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [path, content] of files) {
    progress(directory.length);
    const name = new TextEncoder().encode(path);
    const sizes = [...four(content.size), ...four(content.size), ...two(name.length), ...two(0)];
    // Version 2.0, a name in UTF-8, no compression, and the first day of 1980.
    const about = [...two(20), ...two(1 << 11), ...zeros(4), ...two(33), ...four(await crc32(content)), ...sizes];
    const header = Uint8Array.from([...four(0x04034b50), ...about, ...name]);
    directory.push(
      Uint8Array.from([...four(0x02014b50), ...two(20), ...about, ...zeros(10), ...four(offset), ...name]),
    );
    parts.push(header, content);
    offset += header.length + content.size;
  }
  const count = two(Math.min(files.size, 0xffff));
  const length = directory.reduce((sum, entry) => sum + entry.length, 0);
  const end = [...four(0x06054b50), ...zeros(4), ...count, ...count, ...four(length), ...four(offset), ...two(0)];
  return new Blob([...parts, ...directory, Uint8Array.from(end)]);
}
