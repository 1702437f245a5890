import { expect, test } from 'vitest';
import { diff } from './support.js';

const EXPRESS = `const router = express.Router();
router.get('/orders', requireAuth, orders.list);
router.post('/orders', requireAuth, orders.create);
router.delete('/orders/:id', requireAuth, requireAdmin, orders.remove);
router.get('/health', requireAuth, orders.health);
`;
const ROUTER = `const router = express.Router();
router.use(requireAuth);
router.get('/orders', orders.list);
router.post('/orders', orders.create);
`;
const NEST = `@Controller('orders')
export class OrderController {
  @Get()
  @UseGuards(AuthGuard('jwt'))
  list() { return this.orders.list(); }

  @UseGuards(AuthGuard('jwt'))
  @Post()
  create() { return this.orders.create(); }
}
`;
const NEXT = `export async function DELETE(request) {
  const session = await auth();
  if (!session) return new Response(null, { status: 401 });
  return Response.json(await removeAll());
}
`;
const FLASK = `bp = Blueprint("orders", __name__)

@bp.route("/orders", methods=["POST"])
@login_required
def create():
    return save()
`;
const FASTAPI = `router = APIRouter(prefix="/orders", dependencies=[Depends(get_current_user)])

@router.delete("/{id}")
def remove(id: int, admin: User = Depends(require_admin)):
    return drop(id)
`;
const DJANGO = `from django.shortcuts import render

@login_required
def orders(request):
    return render(request, "orders.html")

class Invoices(LoginRequiredMixin, ListView):
    model = Invoice

class Refunds(ModelViewSet):
    permission_classes = [IsAdminUser]
`;
const SPRING = `@RestController
class Orders {
  @PreAuthorize("hasRole('ADMIN')")
  @DeleteMapping("/orders/{id}")
  void remove(long id) { orders.remove(id); }
}
`;
const SECURITY = `class Security {
  void configure(HttpSecurity http) {
    http.authorizeHttpRequests(a -> a.requestMatchers("/admin/**").hasRole("ADMIN").anyRequest().authenticated());
  }
}
`;
const CHI = `package web
func Routes(r chi.Router) {
	r.Route("/orders", func(r chi.Router) {
		r.Use(RequireAuth)
		r.Get("/", list)
		r.With(AdminOnly).Delete("/{id}", remove)
	})
	r.Get("/catalog", catalog)
	mux.Handle("POST /refunds", requireLogin(http.HandlerFunc(refund)))
}
`;
const ECHO = `package web
import "github.com/labstack/echo/v4"
func Routes(e *echo.Echo) {
	e.POST("/orders", h.AdminOrders, jwtMiddleware)
}
`;
const CONTROLLER = `exports.remove = async (req, res) => {
  if (!req.user) return res.sendStatus(401);
  if (req.post.ownerId !== req.user.id) return res.sendStatus(403);
  await req.post.destroy();
};
`;
const HANDLER = `package web
func (h *handler) removeUser(w http.ResponseWriter, r *http.Request) {
	if !isAdmin(r) {
		http.Error(w, "no", http.StatusForbidden)
		return
	}
	h.store.RemoveUser(r)
}
`;
const TRPC =
  'export const orders = router({ remove: protectedProcedure.input(id).mutation(({ input }) => drop(input)) });\n';

async function found(before, after) {
  const { candidates, gaps } = await diff(before, { ...before, ...after });
  expect(gaps).toEqual([]);
  return candidates
    .filter(({ ruleId }) => ['missing-auth', 'broken-access-control', 'csrf'].includes(ruleId))
    .map(({ ruleId, severity }) => `${ruleId} ${severity}`)
    .join();
}

test.each([
  ['middleware is removed', 'a.js', EXPRESS, 'requireAuth, orders.create', 'orders.create', 'missing-auth high'],
  ['a role check is removed', 'a.js', EXPRESS, 'requireAdmin, ', '', 'broken-access-control high'],
  ['a guard is renamed', 'a.js', EXPRESS, 'requireAuth, orders.create', 'ensureLoggedIn, orders.create', ''],
  [
    'an unknown layer replaces it',
    'a.js',
    EXPRESS,
    'requireAuth, orders.create',
    'gate, orders.create',
    'missing-auth medium',
  ],
  ['a health check is opened', 'a.js', EXPRESS, 'requireAuth, orders.health', 'orders.health', ''],
  [
    'guards move to the router',
    'a.js',
    EXPRESS,
    EXPRESS,
    `${ROUTER}router.delete('/orders/:id', requireAdmin, orders.remove);`,
    '',
  ],
  ["a router's guard is removed", 'a.js', ROUTER, 'router.use(requireAuth);', '', 'missing-auth high'],
  [
    "a route is added above the router's guard",
    'a.js',
    ROUTER,
    'router.use',
    "router.put('/orders', orders.put);\nrouter.use",
    'missing-auth medium',
  ],
  ['a route is added below it', 'a.js', ROUTER, 'router.post', "router.put('/orders', orders.put);\nrouter.post", ''],
  [
    'a mount loses its guard',
    'a.js',
    "app.use('/billing', requireAuth, billing);",
    'requireAuth, ',
    '',
    'missing-auth high',
  ],
  [
    'a Fastify hook is removed',
    'a.js',
    "fastify.post('/a', { preHandler: [fastify.authenticate] }, save);",
    'fastify.authenticate',
    '',
    'missing-auth high',
  ],
  ['an HTTP client drops an argument', 'a.js', "api.post('/orders', authHeaders, order);", 'authHeaders, ', '', ''],
  [
    'CSRF middleware is removed',
    'a.js',
    "app.post('/email', csrfProtection, (req) => save(req.session.id));",
    'csrfProtection, ',
    '',
    'csrf medium',
  ],
  ['a NestJS guard is removed', 'a.ts', NEST, "@UseGuards(AuthGuard('jwt'))\n  @Post", '@Post', 'missing-auth high'],
  [
    'a NestJS route is added',
    'a.ts',
    NEST,
    '  @Get()',
    "  @Delete(':id')\n  remove() {}\n  @Get()",
    'missing-auth medium',
  ],
  ['a public one is added', 'a.ts', NEST, '  @Get()', "  @Public()\n  @Delete(':id')\n  remove() {}\n  @Get()", ''],
  ["a handler's own check is removed", 'app/api/orders/route.ts', NEXT, /.*session.*\n/g, '', 'missing-auth medium'],
  ['a controller loses its check', 'a.js', CONTROLLER, /.*403.*\n/, '', 'broken-access-control medium'],
  ['a Go handler loses its check', 'a.go', HANDLER, /\tif [^}]*}\n/, '', 'broken-access-control medium'],
  [
    'a route that deletes webhooks loses its guard',
    'a.js',
    "app.delete('/webhooks/:id', requireAuth, drop);",
    'requireAuth, ',
    '',
    'missing-auth high',
  ],
  [
    'set-up and middleware for other paths are no guard',
    'a.js',
    `setupAuth(router);\nrouter.use(['/a', '/b'], requireAuth);\n${EXPRESS}`,
    'requireAuth, orders.create',
    'orders.create',
    'missing-auth high',
  ],
  ['a procedure is made public', 'a.ts', TRPC, 'protected', 'public', 'missing-auth medium'],
  ['a decorator is removed', 'a.py', FLASK, '@login_required\n', '', 'missing-auth high'],
  ['it is put above the route', 'a.py', FLASK, /(@bp.*\n)(@login.*\n)/, '$2$1', 'missing-auth high'],
  ['it moves into the handler', 'a.py', FLASK, /@login.*\n(.*\n)/, '$1    if not g.user:\n        abort(401)\n', ''],
  [
    'a dependency is removed',
    'a.py',
    FASTAPI,
    ', admin: User = Depends(require_admin)',
    '',
    'broken-access-control high',
  ],
  ['a Django view loses its decorator', 'views.py', DJANGO, '@login_required\n', '', 'missing-auth high'],
  ['a mixin is removed', 'views.py', DJANGO, 'LoginRequiredMixin, ', '', 'missing-auth high'],
  [
    'a permission class is weakened',
    'views.py',
    DJANGO,
    'IsAdminUser',
    'IsAuthenticated',
    'broken-access-control medium',
  ],
  [
    'a URL loses its wrapper',
    'urls.py',
    'urls = [path("a/", login_required(views.a))]',
    'login_required(views.a)',
    'views.a',
    'missing-auth high',
  ],
  ['an annotation is removed', 'Orders.java', SPRING, /.*PreAuth.*\n/, '', 'missing-auth high'],
  ['it moves to the class', 'Orders.java', SPRING, /(class.*\n)(.*PreAuth.*\n)/, '$2$1', ''],
  ['a matcher is opened', 'Security.java', SECURITY, 'hasRole("ADMIN")', 'permitAll()', 'missing-auth medium'],
  ["a group's guard is removed", 'a.go', CHI, 'r.Use(RequireAuth)', '', 'missing-auth high'],
  ['an inline guard is removed', 'a.go', CHI, '.With(AdminOnly)', '', 'broken-access-control high'],
  [
    'a wrapper is removed',
    'a.go',
    CHI,
    'requireLogin(http.HandlerFunc(refund))',
    'http.HandlerFunc(refund)',
    'missing-auth high',
  ],
  ["Echo's trailing middleware is removed", 'a.go', ECHO, ', jwtMiddleware', '', 'missing-auth high'],
])('%s', async (_, path, text, from, to, expected) => {
  const edited = text.replace(from, to);
  expect(edited).not.toBe(text);
  expect(await found({ [path]: text }, { [path]: edited })).toBe(expected);
});

const OPENED = EXPRESS.replace('requireAuth, orders.create', 'orders.create');
const mount = (guard) => `const orders = require('./orders');\napp.use('/api', ${guard}orders);\n`;

test('a guard that moves to the mount, or is there already, is not lost', async () => {
  const after = { 'orders.js': OPENED, 'app.js': mount('requireAuth, ') };
  expect(await found({ 'orders.js': EXPRESS, 'app.js': mount('') }, after)).toBe('');
  expect(await found({ 'orders.js': EXPRESS, 'app.js': mount('requireAuth, ') }, after)).toBe('');
});

test('a layer with any name is a guard if its code refuses callers', async () => {
  const after = {
    'orders.js': `const { gate } = require('./gate');\n${EXPRESS.replace('requireAuth, orders.create', 'gate, orders.create')}`,
  };
  const gate = 'exports.gate = function (req, res, next) { return req.user ? next() : res.sendStatus(401); };';
  expect(await found({ 'orders.js': EXPRESS, 'gate.js': gate }, after)).toBe('');
});

test('under a default that asks callers to sign in, only the permission is lost', async () => {
  const after = { 'Orders.java': SPRING.replace(/.*PreAuth.*\n/, '') };
  expect(await found({ 'Orders.java': SPRING, 'Security.java': SECURITY }, after)).toBe('broken-access-control high');
});

test('a route in a file of its own is compared with those nearby', async () => {
  const before = { 'app/api/orders/route.ts': NEXT, 'app/api/carts/route.ts': NEXT };
  const open = NEXT.replace(/.*session.*\n/g, '');
  expect(await found(before, { 'app/api/users/route.ts': open })).toBe('missing-auth medium');
  expect(await found(before, { 'app/api/webhooks/route.ts': open.replace('DELETE', 'POST') })).toBe('');
});
