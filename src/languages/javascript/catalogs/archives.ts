import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const ARCHIVES: Catalog = {
  handlers: [
    { via: 'call', name: ['*.Parse.on', '*.pipe.on'], parameters: ['unzipper.Entry'] },
    { via: 'call', name: 'tar-stream.extract.on', parameters: ['tar-stream.Headers'] },
  ],
  sources: [
    {
      kind: 'archive-entry',
      name: [
        '*.entryName',
        'unzipper.Entry.path',
        ...members('unzipper.Open', 'file.files.path buffer.files.path'),
        ...members('tar-stream.Headers', 'name linkname'),
        'tar.ReadEntry.path',
        'jszip.loadAsync.files',
      ],
    },
  ],
};
