import type { Catalog } from '../../../core/catalog.js';
import { CHI } from './chi.js';
import { DATABASE_SQL } from './database-sql.js';
import { ECHO } from './echo.js';
import { FIBER } from './fiber.js';
import { GIN } from './gin.js';
import { GORILLA } from './gorilla.js';
import { GORM } from './gorm.js';
import { HTTP_CLIENTS } from './http-clients.js';
import { HTTPROUTER } from './httprouter.js';
import { INTERPRETERS } from './interpreters.js';
import { LOGGERS } from './loggers.js';
import { NET_HTTP } from './net-http.js';
import { PGX } from './pgx.js';
import { SQLX } from './sqlx.js';
import { STANDARD_LIBRARY } from './standard-library.js';

export const GO_CATALOGS: readonly Catalog[] = [
  CHI,
  DATABASE_SQL,
  ECHO,
  FIBER,
  GIN,
  GORILLA,
  GORM,
  HTTP_CLIENTS,
  HTTPROUTER,
  INTERPRETERS,
  LOGGERS,
  NET_HTTP,
  PGX,
  SQLX,
  STANDARD_LIBRARY,
];
