import type { Catalog } from '../../../core/catalog.js';
import { members } from '../rows.js';

export const ARCHIVES: Catalog = {
  language: 'javascript',
  types: [{ name: members('adm-zip', 'getEntries getEntry'), is: 'adm-zip.IZipEntry' }],
  handlers: [
    { via: 'call', name: ['*.Parse.on', '*.pipe.on'], parameters: ['unzipper.Entry'] },
    { via: 'call', name: ['*.zipfile.on', '*.zipFile.on', 'yauzl.ZipFile.on'], parameters: ['yauzl.Entry'] },
    { via: 'call', name: 'tar-stream.extract.on', parameters: ['tar-stream.Headers'] },
    { via: 'call', name: 'adm-zip.forEach', parameters: ['adm-zip.IZipEntry'] },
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
