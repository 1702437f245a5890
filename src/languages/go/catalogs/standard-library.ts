import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES, MIN_RSA_BITS, members, OWN_ADDRESS_RULES, URL_ENCODED_RULES } from '../../../flow/catalog-rows.js';

const FILEPATH = 'path/filepath';
const LOG_METHODS = 'Print Printf Println Fatal Fatalf Fatalln Panic Panicf Panicln';
const SLOG_METHODS = 'Debug Info Warn Error DebugContext InfoContext WarnContext ErrorContext';
const RANDOM = `Int Intn IntN Int31 Int31n Int32 Int32N Int63 Int63n Int64 Int64N Uint32 Uint64 Float32 Float64 Perm N Read New`;

export const STANDARD_LIBRARY: Catalog = {
  types: [
    { name: ['archive/zip.OpenReader', 'archive/zip.NewReader', 'archive/zip.ReadCloser'], is: 'archive/zip.Reader' },
    { name: ['archive/zip.Reader.File', 'archive/zip.File.FileHeader'], is: 'archive/zip.File' },
    { name: ['archive/tar.NewReader.Next', 'archive/tar.Reader.Next'], is: 'archive/tar.Header' },
    { name: 'github.com/klauspost/compress/zip', is: 'archive/zip' },
    { name: members('log', 'New Default'), is: 'log.Logger' },
    { name: members('log/slog', 'New Default With Logger.With'), is: 'log/slog.Logger' },
  ],
  sources: [
    { kind: 'archive-entry', name: ['archive/zip.File.Name', ...members('archive/tar.Header', 'Name Linkname')] },
  ],
  sinks: [
    { rule: 'command-injection', name: 'os/exec.Command', form: 'argv' },
    { rule: 'command-injection', name: 'os/exec.CommandContext', arguments: ['rest'], form: 'argv' },
    {
      rule: 'command-injection',
      name: ['os.StartProcess', ...members('syscall', 'Exec ForkExec StartProcess')],
      arguments: [0],
    },
    {
      rule: 'command-injection',
      name: members(['golang.org/x/crypto/ssh.Session', '*.NewSession'], 'Run Start Output CombinedOutput'),
      arguments: [0],
    },
    {
      rule: 'path-traversal',
      name: [
        ...members(
          'os',
          'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll Chmod Chown Truncate',
        ),
        ...members('io/ioutil', 'ReadFile WriteFile ReadDir'),
        ...members(FILEPATH, 'Walk WalkDir'),
        'archive/zip.OpenReader',
      ],
      arguments: [0],
    },
    { rule: 'path-traversal', name: members('os', 'Rename Link Symlink'), arguments: [0, 1] },
    { rule: 'insecure-deserialization', name: 'encoding/gob.NewDecoder', arguments: [0], severity: 'medium' },
    {
      rule: 'sensitive-data-logging',
      name: [
        ...members(['log', 'log.Logger'], LOG_METHODS),
        ...members(['log/slog', 'log/slog.Logger'], SLOG_METHODS),
        ...members('fmt', 'Print Printf Println'),
      ],
    },
    { rule: 'header-injection', name: 'net/smtp.SendMail', arguments: [4], form: 'headers', severity: 'high' },
    {
      rule: 'header-injection',
      name: members('*', 'conn.Write Data.Write'),
      arguments: [0],
      form: 'headers',
      severity: 'high',
    },
    { rule: 'insecure-random', name: 'crypto/aes.NewCipher', arguments: [0] },
  ],
  sanitizers: [
    {
      name: [
        ...members(FILEPATH, 'Base Ext Localize'),
        'path.Base',
        'github.com/cyphar/filepath-securejoin.SecureJoin',
      ],
      rules: ['path-traversal'],
    },
    { name: [`${FILEPATH}.IsLocal`, 'io/fs.ValidPath'], via: 'check', rules: ['path-traversal'] },
    { name: members('net/url', 'QueryEscape PathEscape Values.Encode'), rules: URL_ENCODED_RULES },
    {
      name: [
        'html.EscapeString',
        ...members(['html/template', 'text/template'], 'HTMLEscapeString JSEscapeString HTMLEscaper'),
        ...members('encoding/json', 'Marshal MarshalIndent'),
        ...members('github.com/microcosm-cc/bluemonday', 'UGCPolicy.Sanitize StrictPolicy.Sanitize Policy.Sanitize'),
      ],
      rules: ['xss'],
    },
    {
      name: members(['github.com/alessio/shellescape', 'al.essio.dev/pkg/shellescape'], 'Quote QuoteCommand'),
      rules: ['command-injection'],
    },
    {
      name: [
        'net/netip.ParseAddr',
        'time.Parse',
        'encoding/hex.EncodeToString',
        ...members('github.com/google/uuid', 'Parse MustParse'),
      ],
      rules: OWN_ADDRESS_RULES,
    },
    // Their errors are as good as always checked.
    {
      name: ['net/netip.ParseAddr', 'time.Parse', ...members('github.com/google/uuid', 'Parse MustParse Validate')],
      via: 'assertion',
      rules: OWN_ADDRESS_RULES,
    },
    { name: members('mime', 'QEncoding.Encode BEncoding.Encode'), rules: ['header-injection'] },
    { name: 'net/mail.ParseAddress', via: 'assertion', rules: ['header-injection'] },
    { name: 'net.ParseIP', via: 'check', rules: OWN_ADDRESS_RULES },
    { name: 'golang.org/x/crypto/bcrypt.GenerateFromPassword' },
  ],
  propagators: [
    // Join cleans its result.
    {
      name: [...members(FILEPATH, 'Join Clean Abs EvalSymlinks'), ...members('path', 'Join Clean')],
      from: ['all'],
      effect: 'normalise',
    },
    { name: 'net/url.JoinPath', from: ['all'], effect: 'join' },
    {
      name: [...members('net/url', 'QueryUnescape PathUnescape'), 'html.UnescapeString', '*.DecodeString'],
      from: [0],
      effect: 'decode',
    },
    {
      name: members(
        ['encoding/json', 'encoding/xml', 'gopkg.in/yaml.v2', 'gopkg.in/yaml.v3', 'gopkg.in/yaml'],
        'Unmarshal',
      ),
      from: [0],
      to: 1,
    },
    { name: members(['encoding/json', 'encoding/xml'], 'NewDecoder.Decode Decoder.Decode'), from: ['receiver'], to: 0 },
    { name: members('io', 'Copy CopyN WriteString'), from: [1], to: 0 },
    { name: 'io.ReadFull', from: [0], to: 1 },
    { name: members('os', 'Getenv Stat Lstat CreateTemp MkdirTemp'), from: [] },
  ],
  unsafeCalls: [
    {
      rule: 'weak-crypto',
      name: [
        ...members('crypto/des', 'NewCipher NewTripleDESCipher'),
        'crypto/rc4.NewCipher',
        'golang.org/x/crypto/blowfish.NewCipher',
      ],
      message: MESSAGES.brokenCipher,
    },
    {
      rule: 'weak-crypto',
      name: 'crypto/rsa.GenerateKey',
      when: [{ argument: 1, below: MIN_RSA_BITS }],
      message: MESSAGES.shortKey,
    },
  ],
  weakValues: [
    { kind: 'random', name: members(['math/rand', 'golang.org/x/exp/rand'], RANDOM) },
    { kind: 'hash', name: members(['crypto/md5', 'crypto/sha1', 'golang.org/x/crypto/md4'], 'New Sum') },
  ],
};
