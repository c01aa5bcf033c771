// Joins the data segments of a WebAssembly file into one, in place.
//
// Go's linker leaves out each run of zeros, and so writes 100,000 segments. Gzip packs the zeros far
// better than it packs the segments' addresses. wasm-opt has no pass that joins them.

import { readFileSync, writeFileSync } from "node:fs";

const dataSection = 11;
const dataCountSection = 12;
/** An active segment of memory 0, whose address is an i32.const. */
const segmentStart = Buffer.of(0x00, 0x41);
const endOfAddress = Buffer.of(0x0b);
const headerBytes = 8;

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} count */
  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** Reads a number in LEB128, which must not be negative. */
  number() {
    return this.take(this.rest.findIndex((byte) => byte < 128) + 1).reduceRight(
      (sum, byte) => sum * 128 + (byte % 128),
      0,
    );
  }

  /** @param {Buffer} bytes */
  expect(bytes) {
    if (!this.take(bytes.length).equals(bytes)) throw new Error("a data segment is of an unknown kind");
  }
}

/**
 * Five bytes of LEB128 serve for any size.
 * @param {number} value
 */
const number = (value) =>
  Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

/** @param {Reader} section */
function joined(section) {
  const segments = Array.from({ length: section.number() }, () => {
    section.expect(segmentStart);
    const address = section.number();
    section.expect(endOfAddress);
    return { address, bytes: section.take(section.number()) };
  });
  const memory = Buffer.alloc(segments.reduce((end, { address, bytes }) => Math.max(end, address + bytes.length), 0));
  for (const { address, bytes } of segments) bytes.copy(memory, address);
  return Buffer.concat([number(1), segmentStart, number(0), endOfAddress, number(memory.length), memory]);
}

const path = String(process.argv[2]);
const file = new Reader(readFileSync(path));
const parts = [file.take(headerBytes)];
while (file.rest.length > 0) {
  const id = file.number();
  let content = file.take(file.number());
  if (id === dataSection) content = joined(new Reader(content));
  if (id === dataCountSection) content = number(1);
  parts.push(Buffer.of(id), number(content.length), content);
}
writeFileSync(path, Buffer.concat(parts));
