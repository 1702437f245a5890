import type { Catalog } from '../../../core/catalog.js';
import { APACHE_COMMONS } from './apache-commons.js';
import { ARCHIVES } from './archives.js';
import { ENCODERS } from './encoders.js';
import { GUAVA } from './guava.js';
import { HTTP_CLIENTS } from './http-clients.js';
import { INTERPRETERS } from './interpreters.js';
import { JAVALIN } from './javalin.js';
import { JAX_RS } from './jax-rs.js';
import { JDBC } from './jdbc.js';
import { JPA } from './jpa.js';
import { LDAP } from './ldap.js';
import { LOGGERS } from './loggers.js';
import { MESSAGES } from './messages.js';
import { MICRONAUT } from './micronaut.js';
import { MONGODB } from './mongodb.js';
import { OBJECT_LOADERS } from './object-loaders.js';
import { RENDERING } from './rendering.js';
import { SERVLET } from './servlet.js';
import { SNAKEYAML } from './snakeyaml.js';
import { SPRING } from './spring.js';
import { SQL_BUILDERS } from './sql-builders.js';
import { STANDARD_LIBRARY } from './standard-library.js';
import { STAPLER } from './stapler.js';
import { VERTX } from './vertx.js';
import { XML } from './xml.js';

export const JAVA_CATALOGS: readonly Catalog[] = [
  APACHE_COMMONS,
  ARCHIVES,
  ENCODERS,
  GUAVA,
  HTTP_CLIENTS,
  INTERPRETERS,
  JAVALIN,
  JAX_RS,
  JDBC,
  JPA,
  LDAP,
  LOGGERS,
  MESSAGES,
  MICRONAUT,
  MONGODB,
  OBJECT_LOADERS,
  RENDERING,
  SERVLET,
  SNAKEYAML,
  SPRING,
  SQL_BUILDERS,
  STANDARD_LIBRARY,
  STAPLER,
  VERTX,
  XML,
];
