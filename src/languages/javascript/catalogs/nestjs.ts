import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const NESTJS: Catalog = {
  sources: [
    { name: members('@nestjs/common', 'Query Param Body Headers UploadedFile UploadedFiles'), via: 'annotation' },
    { name: ['@nestjs/graphql.Args', '@nestjs/websockets.MessageBody'], via: 'annotation' },
  ],
  sinks: [
    {
      rule: 'ssrf',
      name: members(
        ['@nestjs/axios.HttpService', '@nestjs/axios.HttpService.axiosRef'],
        'get post put patch delete head',
      ),
      arguments: [0],
    },
  ],
};
