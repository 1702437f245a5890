import type { Catalog } from '../../../core/catalog.js';
import { DATA_MEDIA_TYPES, LOCATION_HEADER, members, NOT_HTML, URL_ENCODED_RULES } from '../../../flow/catalog-rows.js';

const ANNOTATIONS = 'org.springframework.web.bind.annotation';
const MAPPINGS = members(ANNOTATIONS, 'RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping');
const JDBC = 'org.springframework.jdbc.core';
const QUERIES = `query queryForObject queryForList queryForMap queryForRowSet queryForStream queryForInt queryForLong execute
  update`;
const REST = 'org.springframework.web.client';
const WEB_CLIENT = 'org.springframework.web.reactive.function.client.WebClient';
const UPLOAD = 'org.springframework.web.multipart.MultipartFile';
const SPEL = 'org.springframework.expression';

export const SPRING: Catalog = {
  types: [
    {
      name: members(
        JDBC,
        'JdbcOperations namedparam.NamedParameterJdbcTemplate namedparam.NamedParameterJdbcOperations',
      ),
      is: `${JDBC}.JdbcTemplate`,
    },
    { name: `${REST}.RestOperations`, is: `${REST}.RestTemplate` },
    { name: [`${REST}.RestClient`, ...members(WEB_CLIENT, 'create builder.build')], is: WEB_CLIENT },
    { name: `${SPEL}.spel.standard.SpelExpressionParser`, is: `${SPEL}.ExpressionParser` },
  ],
  handlers: [
    {
      via: 'decorator',
      name: MAPPINGS,
      inputs: true,
      returnsHtml: true,
      htmlNeeds: ['ResponseBody', 'RestController'],
      htmlUnless: [
        { argument: 'produces', matches: NOT_HTML },
        { argument: 'produces', is: DATA_MEDIA_TYPES },
      ],
      redirectPrefix: 'redirect:',
    },
  ],
  sources: [
    {
      name: members(
        ANNOTATIONS,
        'RequestParam PathVariable RequestBody RequestHeader CookieValue RequestPart MatrixVariable ModelAttribute',
      ),
      via: 'annotation',
    },
    { name: members(UPLOAD, 'getOriginalFilename getInputStream getBytes') },
    {
      name: members(
        'org.springframework.web.context.request.WebRequest',
        'getParameter getParameterValues getParameterMap getHeader',
      ),
    },
    {
      name: members(
        'org.springframework.web.reactive.function.server.ServerRequest',
        'queryParam queryParams pathVariable bodyToMono',
      ),
    },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: [
        ...members(`${JDBC}.JdbcTemplate`, `${QUERIES} batchUpdate`),
        `${JDBC}.simple.JdbcClient.sql`,
        'org.springframework.r2dbc.core.DatabaseClient.sql',
      ],
      arguments: [0],
    },
    { rule: 'sql-injection', name: members('*', `${QUERIES} batchUpdate`), arguments: [0], form: 'sql' },
    {
      rule: 'xss',
      name: members(
        'org.springframework.http',
        'ResponseEntity ResponseEntity.ok ResponseEntity.ok.body ResponseEntity.ok.contentType.body ResponseEntity.status.body ResponseEntity.badRequest.body',
      ),
      arguments: [0],
      form: 'html',
    },
    { rule: 'code-injection', name: members(`${SPEL}.ExpressionParser`, 'parseExpression parseRaw'), arguments: [0] },
    {
      rule: 'ssrf',
      name: members(
        `${REST}.RestTemplate`,
        'getForObject getForEntity postForObject postForEntity postForLocation patchForObject exchange execute put delete',
      ),
      arguments: [0],
    },
    {
      rule: 'ssrf',
      name: members(WEB_CLIENT, 'create builder.baseUrl get.uri post.uri put.uri delete.uri method.uri'),
      arguments: [0],
    },
    {
      rule: 'open-redirect',
      name: members('org.springframework.web.servlet', 'ModelAndView ModelAndView.setViewName'),
      arguments: [0],
      when: [{ argument: 0, startsWith: 'redirect:' }],
    },
    {
      rule: 'open-redirect',
      name: [
        ...members('org.springframework.web.servlet.view', 'RedirectView RedirectView.setUrl'),
        ...members('org.springframework.http', 'HttpHeaders.setLocation ResponseEntity.status.location'),
      ],
      arguments: [0],
    },
    {
      rule: 'open-redirect',
      name: members('org.springframework.http', 'HttpHeaders.add HttpHeaders.set ResponseEntity.status.header'),
      arguments: [1],
      when: LOCATION_HEADER,
    },
    {
      rule: 'path-traversal',
      name: [
        `${UPLOAD}.transferTo`,
        ...members(
          'org.springframework.core.io',
          'FileSystemResource PathResource UrlResource ClassPathResource ResourceLoader.getResource',
        ),
        'org.springframework.util.FileSystemUtils.deleteRecursively',
      ],
      arguments: [0],
    },
    {
      rule: 'insecure-deserialization',
      name: 'org.springframework.util.SerializationUtils.deserialize',
      arguments: [0],
    },
    { rule: 'insecure-random', name: 'org.springframework.http.ResponseCookie.from', arguments: [1] },
  ],
  sanitizers: [
    {
      name: members(
        'org.springframework.http',
        'ResponseEntity ResponseEntity.ok ResponseEntity.ok.body ResponseEntity.ok.contentType.body ResponseEntity.status.body ResponseEntity.badRequest.body',
      ),
      rules: ['xss'],
    },
    {
      name: members(
        'org.springframework.web.util',
        'HtmlUtils.htmlEscape HtmlUtils.htmlEscapeDecimal HtmlUtils.htmlEscapeHex JavaScriptUtils.javaScriptEscape',
      ),
      rules: ['xss'],
    },
    {
      name: members('org.springframework.web.util.UriUtils', 'encode encodePathSegment encodeQueryParam'),
      rules: URL_ENCODED_RULES,
    },
    { name: 'org.springframework.util.StringUtils.getFilename', rules: ['path-traversal'] },
    {
      name: members(
        'org.springframework.security.crypto',
        'password.PasswordEncoder.encode bcrypt.BCryptPasswordEncoder.encode',
      ),
    },
  ],
  propagators: [
    { name: 'org.springframework.util.StringUtils.cleanPath', from: [0], effect: 'normalise' },
    // A query parameter cannot change the host.
    { name: members('*', 'queryParam buildAndExpand'), from: ['receiver'] },
  ],
  weakValues: [{ kind: 'hash', name: members('org.springframework.util.DigestUtils', 'md5Digest md5DigestAsHex') }],
};
