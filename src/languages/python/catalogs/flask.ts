import type { Catalog } from '../../../core/catalog.js';
import {
  contentType,
  LOCAL_URL_RULES,
  members,
  NOT_HTML,
  OWN_ADDRESS_RULES,
  refererHeader,
} from '../../../flow/catalog-rows.js';

const ROUTES = 'route get post put patch delete';
const METHODS = 'get post put patch delete';

export const FLASK: Catalog = {
  types: [
    { name: 'quart', is: 'flask' },
    {
      name: [
        'flask.Request',
        'flask.globals.request',
        'werkzeug.Request',
        'werkzeug.wrappers.Request',
        'connexion.request',
      ],
      is: 'flask.request',
    },
    { name: ['flask.Blueprint', 'flask.Quart'], is: 'flask.Flask' },
    { name: ['flask.make_response', 'werkzeug.wrappers.Response'], is: 'flask.Response' },
    { name: members('flask.request', 'files files.get files.getlist'), is: 'werkzeug.datastructures.FileStorage' },
    { name: members(['flask_restx', 'flask_restplus'], 'Resource'), is: 'flask_restful.Resource' },
  ],
  handlers: [
    // A blueprint is often made in another file, or handed to a function that registers the routes.
    { via: 'decorator', name: [...members('flask.Flask', ROUTES), '*.route'], inputs: true, returnsHtml: true },
    { via: 'decorator', name: members('flask.Flask', 'errorhandler app_errorhandler'), returnsHtml: true },
    { via: 'decorator', name: '*.socketio.on', inputs: true },
    { via: 'call', name: '*.add_url_rule', inputs: true, returnsHtml: true },
    {
      via: 'function',
      name: [...members('flask.views.MethodView', METHODS), 'flask.views.View.dispatch_request'],
      inputs: true,
      returnsHtml: true,
    },
    { via: 'function', name: members('flask_restful.Resource', METHODS), inputs: true },
  ],
  sources: [
    { name: members('flask.request', 'json get_json'), structured: true },
    {
      name: members(
        'flask.request',
        'args form values data get_data files cookies headers view_args query_string stream authorization user_agent',
      ),
    },
    { name: members('flask.request', 'url base_url path full_path referrer'), rules: OWN_ADDRESS_RULES },
    {
      name: members(
        members(['wtforms', 'wtforms.fields'], 'StringField TextAreaField HiddenField PasswordField URLField'),
        'data',
      ),
    },
    { name: members(['flask_restful', 'flask_restx'], 'reqparse.RequestParser.parse_args') },
  ],
  sinks: [
    {
      rule: 'xss',
      name: ['flask.make_response', 'flask.Response'],
      arguments: [0, 'response'],
      form: 'text',
      unless: [{ argument: ['mimetype', 'content_type', 'Content-Type'], matches: NOT_HTML }],
    },
    { rule: 'xss', name: ['flask.Markup', 'markupsafe.Markup', 'jinja2.Markup'], arguments: [0] },
    {
      rule: 'template-injection',
      name: members('flask', 'render_template_string stream_template_string'),
      arguments: [0, 'source'],
    },
    { rule: 'open-redirect', name: ['flask.redirect', 'werkzeug.utils.redirect'], arguments: [0, 'location'] },
    { rule: 'open-redirect', name: 'flask.Response.headers.Location', via: 'assignment' },
    { rule: 'path-traversal', name: ['flask.send_file', 'werkzeug.utils.send_file'], arguments: [0, 'path_or_file'] },
    { rule: 'path-traversal', name: 'flask.send_from_directory', arguments: [0, 'directory'] },
    { rule: 'path-traversal', name: 'werkzeug.datastructures.FileStorage.save', arguments: [0, 'dst'] },
    // Werkzeug refuses a line break in a value.
    { rule: 'header-injection', name: members('flask.Response.headers', 'add set'), arguments: [0] },
    { rule: 'insecure-random', name: '*.set_cookie', arguments: [1, 'value'] },
  ],
  sanitizers: [
    contentType(members('flask.Response', 'mimetype content_type headers.Content-Type')),
    refererHeader('flask.request.headers.get'),
    {
      name: members('flask.request', 'args.get form.get values.get'),
      when: [{ argument: [2, 'type'], is: ['int', 'float', 'bool'] }],
    },
    {
      name: [
        'flask.escape',
        'markupsafe.escape',
        'markupsafe.Markup.escape',
        'markupsafe.Markup.format',
        ...members(
          'flask',
          'render_template render_template_string stream_template jsonify redirect send_file Response make_response',
        ),
      ],
      rules: ['xss'],
    },
    { name: 'flask.url_for', rules: LOCAL_URL_RULES },
    { name: ['werkzeug.utils.secure_filename', 'werkzeug.secure_filename'], rules: OWN_ADDRESS_RULES },
    { name: ['flask.safe_join', 'werkzeug.utils.safe_join', 'werkzeug.security.safe_join'], rules: ['path-traversal'] },
    { name: 'werkzeug.security.generate_password_hash' },
  ],
  propagators: [{ name: 'flask.send_from_directory', from: [] }],
};
