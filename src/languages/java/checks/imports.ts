import {
  firstStatement,
  insertAfter,
  insertBefore,
  missingImport,
  originsOf,
} from '../../../rules/checks/missing-import.js';

const PACKAGES = originsOf({
  'java.io':
    'BufferedReader BufferedWriter File FileInputStream FileOutputStream FileReader FileWriter IOException InputStream InputStreamReader OutputStream UncheckedIOException',
  'java.math': 'BigDecimal BigInteger',
  'java.nio.charset': 'StandardCharsets',
  'java.nio.file': 'Files Paths',
  'java.time': 'Instant LocalDate LocalDateTime',
  'java.util':
    'ArrayDeque ArrayList Arrays Collections Comparator HashMap HashSet LinkedHashMap LinkedList List Map Objects Optional Set TreeMap UUID',
  'java.util.concurrent': 'CompletableFuture ConcurrentHashMap ExecutorService Executors TimeUnit',
  'java.util.stream': 'Collectors',
});

export const imports = missingImport({
  names: PACKAGES.keys(),
  isUse: ({ type, field, parent }) =>
    (type === 'type_identifier' && parent?.type !== 'type_parameter') ||
    field === 'object' ||
    parent?.type === 'method_reference',
  isMeant: ({ parent, start }) => parent?.type !== 'method_reference' || parent.start === start,
  isSupplied: (_, { root }) =>
    root.ofType('import_declaration').some((node) => node.last?.type === 'asterisk' || node.has('module')),
  fix(name, code) {
    const line = `import ${PACKAGES.get(name)}.${name};`;
    const [[firstImport], [header]] = [code.root.ofType('import_declaration'), code.root.ofType('package_declaration')];
    return !firstImport && header ? insertAfter(header, line) : insertBefore(firstImport ?? firstStatement(code), line);
  },
  hasPackageScope: true,
});
