import type { Catalog } from '../../../core/catalog.js';
import { ANGULAR } from './angular.js';
import { ARCHIVES } from './archives.js';
import { AWS_LAMBDA } from './aws-lambda.js';
import { AXIOS } from './axios.js';
import { CRYPTO_JS } from './crypto-js.js';
import { DOM } from './dom.js';
import { EXPRESS } from './express.js';
import { FASTIFY } from './fastify.js';
import { GRAPHQL } from './graphql.js';
import { H3 } from './h3.js';
import { HAPI } from './hapi.js';
import { HONO } from './hono.js';
import { HTTP_CLIENTS } from './http-clients.js';
import { KNEX } from './knex.js';
import { KOA } from './koa.js';
import { LDAP } from './ldap.js';
import { MCP } from './mcp.js';
import { MONGODB } from './mongodb.js';
import { MYSQL } from './mysql.js';
import { NESTJS } from './nestjs.js';
import { NEXT } from './next.js';
import { NODE } from './node.js';
import { OBJECT_LOADERS } from './object-loaders.js';
import { PG } from './pg.js';
import { PRISMA } from './prisma.js';
import { REACT } from './react.js';
import { REMIX } from './remix.js';
import { RENDERING } from './rendering.js';
import { SEQUELIZE } from './sequelize.js';
import { SHELLS } from './shells.js';
import { SOCKETS } from './sockets.js';
import { SQL_CLIENTS } from './sql-clients.js';
import { STORED_DATA } from './stored-data.js';
import { SVELTEKIT } from './sveltekit.js';
import { TEMPLATES } from './templates.js';
import { TRPC } from './trpc.js';
import { TYPEORM } from './typeorm.js';
import { VALIDATORS } from './validators.js';
import { XML } from './xml.js';

export const JAVASCRIPT_CATALOGS: readonly Catalog[] = [
  ANGULAR,
  ARCHIVES,
  AWS_LAMBDA,
  AXIOS,
  CRYPTO_JS,
  DOM,
  EXPRESS,
  FASTIFY,
  GRAPHQL,
  H3,
  HAPI,
  HONO,
  HTTP_CLIENTS,
  KNEX,
  KOA,
  LDAP,
  MCP,
  MONGODB,
  MYSQL,
  NESTJS,
  NEXT,
  NODE,
  OBJECT_LOADERS,
  PG,
  PRISMA,
  REACT,
  REMIX,
  RENDERING,
  SEQUELIZE,
  SHELLS,
  SOCKETS,
  SQL_CLIENTS,
  STORED_DATA,
  SVELTEKIT,
  TEMPLATES,
  TRPC,
  TYPEORM,
  VALIDATORS,
  XML,
];
