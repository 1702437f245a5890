import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const ARCHIVES: Catalog = {
  sources: [
    {
      kind: 'archive-entry',
      name: [
        ...members('github.com/nwaples/rardecode', 'FileHeader.Name Reader.Next.Name NewReader.Next.Name'),
        ...members('github.com/bodgit/sevenzip', 'File.Name OpenReader.File.Name Reader.File.Name'),
        ...members('github.com/cavaliergopher/cpio', 'Header.Name Reader.Next.Name NewReader.Next.Name'),
        '*.NameInArchive',
      ],
    },
  ],
};
