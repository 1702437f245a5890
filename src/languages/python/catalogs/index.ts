import type { Catalog } from '../../../core/catalog.js';
import { AIOHTTP } from './aiohttp.js';
import { AWS_LAMBDA } from './aws-lambda.js';
import { BOTTLE } from './bottle.js';
import { CHERRYPY } from './cherrypy.js';
import { CRYPTOGRAPHY } from './cryptography.js';
import { DB_API } from './db-api.js';
import { DJANGO } from './django.js';
import { FALCON } from './falcon.js';
import { FASTAPI } from './fastapi.js';
import { FLASK } from './flask.js';
import { GRAPHQL } from './graphql.js';
import { HTTPX } from './httpx.js';
import { INTERPRETERS } from './interpreters.js';
import { LDAP } from './ldap.js';
import { OBJECT_LOADERS } from './object-loaders.js';
import { PYMONGO } from './pymongo.js';
import { PYRAMID } from './pyramid.js';
import { PYYAML } from './pyyaml.js';
import { RENDERING } from './rendering.js';
import { REQUESTS } from './requests.js';
import { SANIC } from './sanic.js';
import { SOCKETS } from './sockets.js';
import { SQLALCHEMY } from './sqlalchemy.js';
import { STANDARD_LIBRARY } from './standard-library.js';
import { STORED_DATA } from './stored-data.js';
import { TEMPLATES } from './templates.js';
import { TORNADO } from './tornado.js';
import { TWISTED } from './twisted.js';
import { XML } from './xml.js';

export const PYTHON_CATALOGS: readonly Catalog[] = [
  AIOHTTP,
  AWS_LAMBDA,
  BOTTLE,
  CHERRYPY,
  CRYPTOGRAPHY,
  DB_API,
  DJANGO,
  FALCON,
  FASTAPI,
  FLASK,
  GRAPHQL,
  HTTPX,
  INTERPRETERS,
  LDAP,
  OBJECT_LOADERS,
  PYMONGO,
  PYRAMID,
  PYYAML,
  RENDERING,
  REQUESTS,
  SANIC,
  SOCKETS,
  SQLALCHEMY,
  STANDARD_LIBRARY,
  STORED_DATA,
  TEMPLATES,
  TORNADO,
  TWISTED,
  XML,
];
