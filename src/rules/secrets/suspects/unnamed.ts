import { isSuspect } from './literals.js';
import type { Hint } from './names.js';
import { CODE_BETWEEN, groupSpan, QUOTED, type Span } from './span.js';
import type { Searched } from './text-kind.js';

/** A place that holds a credential without naming it. The first group that matches is the credential. */
interface Shape {
  hint: Hint;
  pattern: RegExp;
  /** The files that it applies to, if not all. */
  paths?: RegExp;
}

const WORD = String.raw`(?:${QUOTED}|([^\s"'\x60\\-][^\s"'\x60\\]{0,400}))`;
/** The arguments of a command, which may go on over several lines. */
const OPTIONS = String.raw`(?:[^\n|;&]|\\\n){0,300}?[\s"']`;
const ARGUMENT = String.raw`(?:[^,(){}\n]|\([^()\n]{0,200}\)|\{[^{}]{0,400}\}){1,200},\s{0,40}`;
const LITERAL = String.raw`(?:\[\]byte\(|b)?${QUOTED}`;

const shape = (hint: Hint, pattern: string, flags = '', paths: RegExp | undefined = undefined): Shape => ({
  hint,
  pattern: new RegExp(pattern, `dg${flags}`),
  paths,
});

const ADDRESSES = [
  shape(
    'sure',
    String.raw`:\\?/\\?/[^\s:/"'\x60]{0,100}:(?!\d{1,5}[/?#,"'])((?:(?!://)[^\s"'\x60]){1,200})@[\w.$\{[%/-]`,
  ),
  shape('possible', String.raw`://([\w.~%-]{16,400})(?::[\w-]{0,20})?@`),
  shape('sure', String.raw`@(?:tcp|unix)\((?<=[\w-]:([^\s:"'\x60]{1,200})@\w+\()`),
  shape('sure', String.raw`(?:jdbc:oracle:\w{1,9}:|\bsqlplus (?:-\w+ )?)\w{1,60}/([^\s@]{1,200})@`),
  shape('possible', String.raw`(?:/(?:web)?hooks?(?:b2)?/|hooks\.[\w.]{1,30}/)((?:[\w@-]{1,80}/){0,6}[\w-]{16,200})`),
  shape('possible', String.raw`[?&]code=([\w%/+=-]{30,400})`),
];

const HEADERS = [
  shape('likely', String.raw`\b(?:Bearer|bearer|Basic|Token|Bot|ApiKey|SSWS) ([\w.~+/=:|-]{8,4000})`),
  shape(
    'sure',
    String.raw`Authorization["']?[:=, ]{1,3}["']?(?:Basic|Bearer) ([\w+/.~-]{8,4000}={0,2})(?![\w(.-])`,
    'i',
  ),
  shape('possible', String.raw`\bCookie["']?: ?["']?[\w.-]{1,60}=([^\s;"']{16,4000})`, 'i'),
];

const COMMANDS = [
  shape('sure', String.raw`\b(?:lftp|smbclient)(?=\s)${OPTIONS}-[uU] ["']?[\w.-]{1,100}[,%]([^\s"']{1,200})`),
  shape('sure', String.raw`\bsecret set(?=\s)${OPTIONS}(?:-b|--body|--value) ${WORD}`),
  shape('sure', String.raw`\b(?:mysql\w{0,8}|mariadb[\w-]{0,8}|7za?|unrar)(?=[\s"'])${OPTIONS}-p${WORD}`),
  shape(
    'sure',
    String.raw`\b(?:sshpass|(?:docker|podman|helm registry|az|oc|cf) login|mongo(?:sh|dump|restore|import|export)?(?= -| \S+ -))(?=[\s"'])${OPTIONS}-p(?:["'], | )?${WORD}`,
  ),
  shape(
    'sure',
    String.raw`\b(?:redis-cli(?=[\s"'])${OPTIONS}-a|(?:sqlcmd|bcp|mosquitto_[ps]ub|unzip|zip)(?=[\s"'])${OPTIONS}-P|ldap[a-z]{3,6}(?=[\s"'])${OPTIONS}-w|htpasswd -\w{0,4}b\w{0,4} \S{1,200} \S{1,100}|vault login|rabbitmqctl (?:add_user|change_password) \S{1,100}) ${WORD}`,
  ),
  shape(
    'sure',
    String.raw`\b(?:curl|wget|http)(?=[\s"'])${OPTIONS}(?:-[uUa]|--(?:proxy-)?user|--auth)[ =]?\\?["']?[^\s:"']{0,100}:([^\s"'\x60\\]{1,400})`,
  ),
  shape('possible', String.raw`\s(?:-u|--user) ["']?([^\s:"']{16,400}):`),
  shape(
    'sure',
    String.raw`\b(?:echo|printf)(?: -n)? ${WORD} ?\|[^\n|]{0,200}(?:--password-stdin|--with-token|sudo -S|passwd --stdin|secret (?:create|set|put))`,
  ),
  shape('sure', String.raw`\becho ["']?\w{1,60}:([^\s"']{1,200})["']? ?\| ?(?:sudo )?chpasswd`),
  shape('sure', String.raw`-pass(?:in|out)? pass:([^\s"']{1,200})`),
  shape('sure', String.raw`ConvertTo-SecureString (?:-\w{1,20} ){0,3}${QUOTED}`),
  shape(
    'sure',
    String.raw`\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|(?:USER|ROLE) [^\n;=]{1,120}? PASSWORD) ${QUOTED}`,
    'i',
  ),
];

const CALLS = [
  shape('sure', String.raw`\bjwt\.(?:sign|verify|encode|decode)\(${ARGUMENT}${LITERAL}`),
  shape('likely', String.raw`(?:btoa|b64encode|base64_encode|Buffer\.from)\(b?["'][\w.@-]{1,100}:([^\s"']{1,200})["']`),
  shape('sure', String.raw`\.equals\(\w{0,30}(?:[pP]assword|[sS]ecret)\)(?<="([^"\n]{1,200})"\.equals\(\w+\))`),
  shape(
    'sure',
    String.raw`(?:mysqli?_p?connect|new (?:mysqli|\\?PDO|Sequelize)|\.getConnection|smtp\.PlainAuth)\(\s{0,40}${ARGUMENT}${ARGUMENT}${LITERAL}`,
  ),
  shape(
    'sure',
    String.raw`(?:[bB]asic_?[aA]uth(?:entication)?|DigestAuth|NetworkCredential|(?:Plain|AWS|Password)Credentials?|Credentials\.basic|PasswordAuthentication|UserPassword|ftp_login|\.login|\bauth ?[=:] ?)[([]\s{0,40}${ARGUMENT}${LITERAL}`,
  ),
  shape(
    'likely',
    String.raw`(?:[cC]onnect(?:ion)?|[lL]ogin|[sS]ignIn\w{0,24}|[aA]uthenticate|Credentials?\w{0,10}|\b_?bind(?:_s)?)\(\s{0,40}(?:${ARGUMENT}){1,3}${LITERAL}\s{0,40}\)`,
  ),
  shape(
    'possible',
    String.raw`(?:Client|Api|API|Stripe|Resend|Fernet|Cipher|AES\.new|\.auth|\.init|\.(?:en|de)crypt|b64decode|atob)\(\s{0,40}(?:${ARGUMENT})?${LITERAL}\s{0,40}[,)]`,
  ),
];

const FORMATS = [
  shape('sure', String.raw`\b(eyJ[\w-]{8,4000}\.[\w-]{2,8000}\.[\w-]{0,2000}(?:\.[\w-]{1,4000}){0,2})`),
  shape(
    'possible',
    String.raw`\b((?:sk|rk|re|key|api|tok|pat|secret|token|rnd|xai|pplx|r8|sbp|sb_secret|nvapi|tvly|lsv2|glrt|gldt|dp\.st|pul|sntry[su]|sq0[a-z]{3}|ya29|NRAK|PMAK)[-_.][\w.-]{20,400}|(?:AIza|ATATT|ATBB|EAA[A-Z]|AGE-SECRET-KEY-|LS0tLS1CRUdJTi)[\w+/=-]{30,8000})`,
  ),
  shape('possible', String.raw`(?:\b|(?<=bot))\d{8,10}:(AA[\w-]{30,40})`),
  // A password's hash can be cracked at leisure.
  shape('sure', String.raw`\$(?:2[abxy]\$\d\d|apr1|[156y]|argon2id?)\$([\w./$+=,]{20,200})`),
  shape('sure', String.raw`\bPrivate-Lines: \d+\s+((?:[A-Za-z\d+/=]{4,80}\r?\n){1,60})`),
];

/** Files that hold nothing else, or in which every random value is likely to be a credential. */
const FILES = [
  shape('sure', String.raw`^(?:[^:\n]{1,200}:){4}(\S{1,400})`, 'm', /(?:^|\/)\.?pgpass(?:\.conf)?$/),
  shape('sure', String.raw`^\w{1,100}:(\S{1,400})`, 'm', /htpasswd$/),
  shape(
    'sure',
    String.raw`^\s{0,9}(\S{6,4000})\s{0,9}$`,
    '',
    /(?:(?:^|\/)\.?secrets?\/[\w-]+|(?:pass(?:word|wd)?|secret|token|key))(?:\.txt)?$/i,
  ),
  shape(
    'possible',
    String.raw`^[#\w \t]{1,100}(?<!ID|SHA\d{0,3}|HASH|COMMIT|VERSION|PUBLIC_KEY)[ \t]?=[ \t]?["']?([^\s"']{16,4000})`,
    'm',
    /(?:^|\/)(?:\.env[^/]*|\.dev\.vars)$|\.env$/i,
  ),
];

const SHAPES = [...ADDRESSES, ...HEADERS, ...COMMANDS, ...CALLS, ...FORMATS, ...FILES];

/** Credentials that are known by their format, or by their place in an address, a header, a command or a call. */
export function findUnnamedSuspects({ path, text }: Searched): Span[] {
  return SHAPES.filter(({ paths }) => paths?.test(path) ?? true).flatMap(({ hint, pattern }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const span = groupSpan(match);
      const value = span ? text.slice(span.start, span.end) : '';
      return span && isSuspect(value, hint) && !CODE_BETWEEN.test(value) ? [span] : [];
    }),
  );
}
