import type { Catalog } from '../../../core/catalog.js';
import { ARCHIVES } from './archives.js';
import { BEEGO } from './beego.js';
import { CHI } from './chi.js';
import { DATABASE_SQL } from './database-sql.js';
import { ECHO } from './echo.js';
import { FASTHTTP } from './fasthttp.js';
import { FIBER } from './fiber.js';
import { GIN } from './gin.js';
import { GO_RESTFUL } from './go-restful.js';
import { GORILLA } from './gorilla.js';
import { GORM } from './gorm.js';
import { HTTP_CLIENTS } from './http-clients.js';
import { HTTPROUTER } from './httprouter.js';
import { INTERPRETERS } from './interpreters.js';
import { LDAP } from './ldap.js';
import { LOGGERS } from './loggers.js';
import { MESSAGES } from './messages.js';
import { MONGODB } from './mongodb.js';
import { NET_HTTP } from './net-http.js';
import { PGX } from './pgx.js';
import { RENDERING } from './rendering.js';
import { ROUTERS } from './routers.js';
import { SQL_BUILDERS } from './sql-builders.js';
import { SQLX } from './sqlx.js';
import { STANDARD_LIBRARY } from './standard-library.js';
import { XML } from './xml.js';

export const GO_CATALOGS: readonly Catalog[] = [
  ARCHIVES,
  BEEGO,
  CHI,
  DATABASE_SQL,
  ECHO,
  FASTHTTP,
  FIBER,
  GIN,
  GORILLA,
  GORM,
  GO_RESTFUL,
  HTTPROUTER,
  HTTP_CLIENTS,
  INTERPRETERS,
  LDAP,
  LOGGERS,
  MESSAGES,
  MONGODB,
  NET_HTTP,
  PGX,
  RENDERING,
  ROUTERS,
  SQLX,
  SQL_BUILDERS,
  STANDARD_LIBRARY,
  XML,
];
