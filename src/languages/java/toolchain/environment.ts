/** A JVM sizes its heap by the machine's memory, not by the sandbox's cap. */
export const JVM_OPTIONS = '-Xmx768m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData';
