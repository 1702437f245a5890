import { nullDeref } from '../../../rules/checks/null-deref.js';
import { offByOne } from '../../../rules/checks/off-by-one/index.js';
import { headOf, objectOfLength } from '../../../rules/checks/off-by-one/lists.js';
import { resourceLeak } from '../../../rules/checks/resource-leak.js';

export const nulls = nullDeref({
  literals: 'null',
  // A constant can be read through a null variable.
  fails: (mention, code) => !/^[^a-z]/.test(code.memberOn(mention)?.name.text ?? ''),
  guards: ['try_statement', 'try_with_resources_statement', 'for_statement', 'while_statement'],
  jumps: ['return_statement', 'throw_statement', 'continue_statement', 'break_statement'],
  prints: /^(?:System\.(?:out|err)\.|print)/,
  isShared: () => false,
});

export const indexes = offByOne({
  lengthWords: 'length size',
  measured: objectOfLength,
  getters: ['get', 'charAt'],
  failsPastEnd: true,
  isMap: (node, code) => headOf(node, code).endsWith('Map'),
});

const REMEDY = 'Declare it in a try-with-resources statement.';

export const leaks = resourceLeak([
  {
    words:
      'FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile Socket newBufferedReader newBufferedWriter newInputStream newOutputStream',
    opens: /^(?:[A-Z]\w+|Files\.new\w+)$/,
    wrappers: /^(?:Buffered\w+|PrintWriter|Scanner|InputStreamReader|OutputStreamWriter|Data\w+Stream)$/,
    members: /^(?:read\w*|write\w*|print\w*|append|newLine|flush|skip|seek|available|transferTo|next\w*|hasNext\w*)$/,
    isLent: ({ name }) => /\.(?:load|store)$/.test(name),
    remedy: REMEDY,
  },
  {
    words: 'getConnection',
    opens: /^(?:DriverManager|(?:this\.)?dataSource)\.getConnection$/,
    members: /^(?:createStatement|prepareStatement|prepareCall|setAutoCommit|commit|rollback)$/,
    // What these return goes on using the connection, so its owner may be elsewhere.
    applies: (scope, code) => !/(?:ResultSet|Statement)$/.test(code.spell(scope.get('type'))),
    remedy: REMEDY,
  },
]);
