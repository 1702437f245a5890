import type { Catalog } from '../../../core/catalog.js';
import {
  contentTypeHeader,
  LOCATION_HEADER,
  members,
  refererHeader,
  requestAttributes,
} from '../../../flow/catalog-rows.js';

const CONTEXT = 'github.com/gin-gonic/gin.Context';
const INPUTS = `Query DefaultQuery GetQuery QueryArray GetQueryArray QueryMap Param Params PostForm DefaultPostForm GetPostForm
  PostFormArray PostFormMap GetHeader Cookie GetRawData FormFile MultipartForm`;
const BINDERS = `Bind BindJSON BindQuery BindUri BindXML BindYAML BindHeader ShouldBind ShouldBindJSON ShouldBindQuery
  ShouldBindUri ShouldBindXML ShouldBindYAML ShouldBindHeader ShouldBindWith ShouldBindBodyWith MustBindWith`;

export const GIN: Catalog = {
  types: [
    { name: `${CONTEXT}.Request`, is: 'net/http.Request' },
    { name: `${CONTEXT}.Writer`, is: 'net/http.ResponseWriter' },
  ],
  sources: [{ name: members(CONTEXT, INPUTS) }, { name: members(CONTEXT, BINDERS), fills: [0] }],
  sanitizers: [contentTypeHeader(`${CONTEXT}.Header`), refererHeader(`${CONTEXT}.GetHeader`)],
  propagators: requestAttributes(
    CONTEXT,
    'Set',
    'Get MustGet GetString GetStringSlice GetStringMap GetStringMapString',
  ),
  sinks: [
    { rule: 'xss', name: `${CONTEXT}.Data`, arguments: [2], when: [{ argument: 1, matches: 'html' }] },
    { rule: 'xss', name: `${CONTEXT}.Writer.WriteString`, arguments: [0] },
    { rule: 'open-redirect', name: `${CONTEXT}.Redirect`, arguments: [1] },
    { rule: 'open-redirect', name: `${CONTEXT}.Header`, arguments: [1], when: LOCATION_HEADER },
    { rule: 'path-traversal', name: members(CONTEXT, 'File FileAttachment'), arguments: [0] },
    { rule: 'path-traversal', name: `${CONTEXT}.SaveUploadedFile`, arguments: [1] },
    { rule: 'insecure-random', name: `${CONTEXT}.SetCookie`, arguments: [1] },
  ],
};
