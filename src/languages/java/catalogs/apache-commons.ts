import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const COMMONS = 'org.apache.commons';
const LANG = `${COMMONS}.lang3`;
const FILE_UTILS = `${COMMONS}.io.FileUtils`;
const ONE_FILE = `readFileToString readFileToByteArray readLines write writeStringToFile writeByteArrayToFile writeLines
  openInputStream openOutputStream forceMkdir forceDelete deleteQuietly deleteDirectory cleanDirectory touch`;
const ARCHIVERS = `${COMMONS}.compress.archivers`;
const ESCAPES =
  'escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 escapeEcmaScript escapeJavaScript';

export const APACHE_COMMONS: Catalog = {
  types: [
    { name: `${COMMONS}.lang`, is: LANG },
    {
      name: members(ARCHIVERS, 'zip.ZipArchiveEntry tar.TarArchiveEntry sevenz.SevenZArchiveEntry jar.JarArchiveEntry'),
      is: `${ARCHIVERS}.ArchiveEntry`,
    },
  ],
  sources: [
    {
      kind: 'archive-entry',
      name: [`${ARCHIVERS}.ArchiveEntry.getName`, ...members('*', 'getNextEntry.getName getNextTarEntry.getName')],
    },
    { name: members(`${COMMONS}.fileupload.FileItem`, 'getName getString getInputStream') },
  ],
  sinks: [
    {
      rule: 'path-traversal',
      name: [...members(FILE_UTILS, ONE_FILE), `${COMMONS}.fileupload.FileItem.write`],
      arguments: [0],
    },
    {
      rule: 'path-traversal',
      name: members(FILE_UTILS, 'copyFile copyDirectory moveFile copyFileToDirectory'),
      arguments: [0, 1],
    },
    {
      rule: 'path-traversal',
      name: members(FILE_UTILS, 'copyInputStreamToFile copyToFile copyURLToFile'),
      arguments: [1],
    },
    { rule: 'ssrf', name: `${FILE_UTILS}.copyURLToFile`, arguments: [0] },
    { rule: 'command-injection', name: members(`${COMMONS}.exec`, 'CommandLine.parse CommandLine'), arguments: [0] },
    {
      rule: 'sql-injection',
      name: members(`${COMMONS}.dbutils.QueryRunner`, 'query update insert batch'),
      arguments: [0, 1],
      form: 'sql',
    },
    { rule: 'insecure-deserialization', name: `${LANG}.SerializationUtils.deserialize`, arguments: [0] },
  ],
  sanitizers: [
    { name: members([`${LANG}.StringEscapeUtils`, `${COMMONS}.text.StringEscapeUtils`], ESCAPES), rules: ['xss'] },
    { name: members(`${COMMONS}.io.FilenameUtils`, 'getName getBaseName getExtension'), rules: ['path-traversal'] },
    { name: members(`${LANG}.StringUtils`, 'isNumeric isAlpha isAlphanumeric'), via: 'check' },
    { name: members(`${LANG}.math.NumberUtils`, 'toInt toLong') },
  ],
  propagators: [
    { name: `${COMMONS}.io.FilenameUtils.normalize`, from: [0], effect: 'normalise' },
    { name: [`${COMMONS}.io.FilenameUtils.concat`, `${FILE_UTILS}.getFile`], from: ['all'], effect: 'join' },
    {
      name: members([`${LANG}.StringEscapeUtils`, `${COMMONS}.text.StringEscapeUtils`], 'unescapeHtml unescapeHtml4'),
      from: [0],
      effect: 'decode',
    },
  ],
  weakValues: [
    {
      kind: 'random',
      name: [
        ...members(
          `${LANG}.RandomStringUtils`,
          'random randomAlphanumeric randomAlphabetic randomNumeric randomAscii insecure',
        ),
        ...members(`${LANG}.RandomUtils`, 'nextInt nextLong nextBytes'),
      ],
    },
    {
      kind: 'hash',
      name: members(
        `${COMMONS}.codec.digest.DigestUtils`,
        'md2 md2Hex md5 md5Hex sha shaHex sha1 sha1Hex getMd5Digest getSha1Digest',
      ),
    },
  ],
};
