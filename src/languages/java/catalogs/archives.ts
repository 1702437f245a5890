import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const ARCHIVES: Catalog = {
  sources: [
    {
      kind: 'archive-entry',
      name: [
        ...members('org.apache.tools', 'zip.ZipEntry.getName tar.TarEntry.getName'),
        'net.lingala.zip4j.model.FileHeader.getFileName',
        'net.lingala.zip4j.model.LocalFileHeader.getFileName',
        ...members('com.github.junrar.rarfile.FileHeader', 'getFileName getFileNameString getFileNameW'),
      ],
    },
  ],
};
