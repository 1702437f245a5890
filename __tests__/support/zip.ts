import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { tempFolder } from './repo.js';

function words(...fields) {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/**
 * Writes an archive of `{ name, text, mode, size }` entries and returns its path. By hand, since a library would refuse
 * the broken names and false sizes that the tests need.
 */
export function writeZip(entries) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const { name, text = '', mode = 0o100644, size = Buffer.byteLength(text) } of entries) {
    const [packed, fileName] = [deflateRawSync(text), Buffer.from(name)];
    const sizes = words([4, crc32(text)], [4, packed.length], [4, size], [2, fileName.length], [2, 0]);
    const shared = Buffer.concat([words([2, 20], [2, 0x800], [2, 8], [4, 0x210000]), sizes]);
    const body = Buffer.concat([words([4, 0x04034b50]), shared, fileName, packed]);
    const place = words([6, 0], [4, mode * 0x10000], [4, offset]);
    directory.push(Buffer.concat([words([4, 0x02014b50], [2, 0x0314]), shared, place, fileName]));
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, entries.length];
  const end = words([4, 0x06054b50], [4, 0], count, count, [4, listing.length], [4, offset], [2, 0]);
  const file = path.join(tempFolder(), 'code.zip');
  writeFileSync(file, Buffer.concat([...bodies, listing, end]));
  return file;
}
