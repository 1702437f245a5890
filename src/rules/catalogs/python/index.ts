import type { Catalog } from '../../../core/catalog.js';
import { AIOHTTP } from './aiohttp.js';
import { BOTTLE } from './bottle.js';
import { CRYPTOGRAPHY } from './cryptography.js';
import { DB_API } from './db-api.js';
import { DJANGO } from './django.js';
import { FASTAPI } from './fastapi.js';
import { FLASK } from './flask.js';
import { HTTPX } from './httpx.js';
import { INTERPRETERS } from './interpreters.js';
import { OBJECT_LOADERS } from './object-loaders.js';
import { PYYAML } from './pyyaml.js';
import { REQUESTS } from './requests.js';
import { SQLALCHEMY } from './sqlalchemy.js';
import { STANDARD_LIBRARY } from './standard-library.js';
import { TEMPLATES } from './templates.js';
import { TORNADO } from './tornado.js';

export const PYTHON_CATALOGS: readonly Catalog[] = [
  AIOHTTP,
  BOTTLE,
  CRYPTOGRAPHY,
  DB_API,
  DJANGO,
  FASTAPI,
  FLASK,
  HTTPX,
  INTERPRETERS,
  OBJECT_LOADERS,
  PYYAML,
  REQUESTS,
  SQLALCHEMY,
  STANDARD_LIBRARY,
  TEMPLATES,
  TORNADO,
];
