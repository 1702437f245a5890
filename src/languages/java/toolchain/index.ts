import { posix } from 'node:path';
import { stemOf } from '../../../core/file-names.js';
import { isTestPath } from '../../../core/paths.js';
import { workspaceOf } from '../../../core/project.js';
import { needs, quoted } from '../../../core/shell.js';
import type { TestRunner, Toolchain } from '../../toolchain.js';
import { JVM_OPTIONS } from './environment.js';
import { REPRO } from './repro.js';

const MVN = `MAVEN_OPTS="${JVM_OPTIONS}" mvn -B -ntp -Dmaven.repo.local="$SENTINEL_KEPT/maven"`;
/** Without these, Maven fails in each module that holds none of the named tests. */
const ANY_MODULE = '-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false';

// Maven fetches its test runner only once it has test classes, so it is asked for a method that none of them has.
const INSTALL = `${MVN} -q test '-Dtest=*Test*#noSuchMethod' ${ANY_MODULE} \\
  dependency:build-classpath -Dmdep.outputFile=target/classpath
find . -path '*/target/classpath' -exec cat {} ';' -exec printf : ';' >>"$SENTINEL_KEPT/classpath"
find . -path '*/target/*classes' -prune -exec rm -r {} +`;

const MAVEN: TestRunner = {
  name: 'Maven',
  preamble: () => needs('mvn'),
  command(_, files) {
    const classes = files.map((path) => posix.basename(path, '.java')).join(',');
    return `${MVN} -o test ${quoted(`-Dtest=${classes}`)} ${ANY_MODULE}`;
  },
  failure: /^(?:\[ERROR\] )?(?!Tests run)(\S+) .*<<< (?:FAILURE|ERROR)!|^\[ERROR\] (COMPILATION ERROR)/gm,
  anyPassed: /Tests run: (\d+), Failures: 0, Errors: 0, Skipped: (?!\1\b)/,
};

export const TOOLCHAIN: Toolchain = {
  repro: REPRO,
  suites: [MAVEN],
  isTest: (path) => isTestPath(path) && /^Test|Tests?$|TestCase$/.test(stemOf(path)),
  async suiteOf(path, { paths }) {
    const folder = workspaceOf(path, ['pom.xml'], paths);
    return folder ? { runner: MAVEN, folder } : undefined;
  },
  missingPackage: /(in offline mode|Could not create local repository)/g,
  installer: { manifests: ['pom.xml'], folderOf: workspaceOf, script: INSTALL },
  host: {
    programs: [
      {
        name: 'javac',
        parts: ['bin', 'lib', 'conf', 'jre', 'release'],
        landmark: 'release',
        locate: { args: ['-J-XshowSettings:properties', '-version'], pattern: /java\.home = (\/.*?)(\/jre)?$/m },
      },
      {
        name: 'mvn',
        parts: ['bin', 'lib', 'boot', 'conf/logging'],
        landmark: 'boot',
        locate: { args: ['-B', '--version'], pattern: /^Maven home: (\/.*)$/m },
      },
    ],
    etcEntries: /^(java.*|\.java)$/,
    etcFiles: ['maven/m2.conf', 'maven/logging', 'pki/java'],
  },
};
