import type { Catalog } from '../../../core/catalog.js';
import { APACHE_COMMONS } from './apache-commons.js';
import { ENCODERS } from './encoders.js';
import { HTTP_CLIENTS } from './http-clients.js';
import { INTERPRETERS } from './interpreters.js';
import { JAX_RS } from './jax-rs.js';
import { JDBC } from './jdbc.js';
import { JPA } from './jpa.js';
import { LOGGERS } from './loggers.js';
import { OBJECT_LOADERS } from './object-loaders.js';
import { SERVLET } from './servlet.js';
import { SNAKEYAML } from './snakeyaml.js';
import { SPRING } from './spring.js';
import { SQL_BUILDERS } from './sql-builders.js';
import { STANDARD_LIBRARY } from './standard-library.js';

export const JAVA_CATALOGS: readonly Catalog[] = [
  APACHE_COMMONS,
  ENCODERS,
  HTTP_CLIENTS,
  INTERPRETERS,
  JAX_RS,
  JDBC,
  JPA,
  LOGGERS,
  OBJECT_LOADERS,
  SERVLET,
  SNAKEYAML,
  SPRING,
  SQL_BUILDERS,
  STANDARD_LIBRARY,
];
