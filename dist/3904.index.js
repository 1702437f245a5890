export const id = 3904;
export const ids = [3904];
export const modules = {

/***/ 63904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ writeMember),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   kp: () => (/* binding */ prototypeOf),
/* harmony export */   nV: () => (/* binding */ ownMember)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(20850);
/* harmony import */ var _judge_clients_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42421);
/* harmony import */ var _judge_constraints_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7045);
/* harmony import */ var _judge_guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57819);
/* harmony import */ var _judge_routes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90355);
/* harmony import */ var _judge_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48408);
/* harmony import */ var _judge_uses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68825);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92214);
/* harmony import */ var _state_contents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13533);
/* harmony import */ var _state_refs_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48693);
/* harmony import */ var _state_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83082);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8427);
/* harmony import */ var _construct_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87750);
/* harmony import */ var _heap_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(84217);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68322);















const MAX_CHAIN = 8;
/** Functions and classes are objects too. */
function propertiesOf(m, ref) {
    ref.properties ??= m.store.forAllPaths(() => m.newObject('instance'));
    return ref.properties;
}
function prototypeOf(m, ref) {
    const own = ref.properties && (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(ref.properties).fields.get('prototype');
    return (own ?? m.remember(ref, 'prototype', () => (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(m.store.forAllPaths(() => m.newObject('instance')))) ?? _state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV);
}
function bind(m, found, self) {
    const methods = found.filter(({ definition }) => definition.role !== 'setter' && definition.role !== 'deleter');
    if (methods.length === 0)
        return undefined;
    const bound = (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)({ kind: 'bound', methods, self });
    return methods[0]?.definition.role === 'getter' ? m.call(bound, { args: [] }) : bound;
}
function staticField(m, type, name) {
    for (const owner of type.scope.variables.has(name) ? [type] : (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestry */ .yy)(m, type)) {
        const variable = owner.scope.variables.get(name);
        const property = owner.properties && (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .readField */ .dR)(m, owner.properties, name);
        if (!variable && !property)
            continue;
        const op = variable?.lazy?.value.op;
        const isFixed = op === 'class' || (op === 'const' && !owner.scope.module.reassigned.has(name));
        const blocks = isFixed ? undefined : owner.methods.get('#static');
        if (blocks)
            m.remember(owner, '#static', () => m.atLoadTime(owner.scope, () => blocks.map((block) => m.call((0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(block), { args: [] }))));
        return variable ? (0,_variables_js__WEBPACK_IMPORTED_MODULE_12__/* .readVariable */ .nt)(m, variable) : property;
    }
    return undefined;
}
/** `valueOf` throws for any text but the name of a constant. */
function enumConstant(m, method, [name]) {
    if (method === 'valueOf' && name)
        m.store.learn((0,_judge_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .vouchFor */ .zr)(name));
    return _state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
}
function classMember(m, type, name, isCalled) {
    if (name === 'prototype')
        return prototypeOf(m, type);
    const field = isCalled && m.semantics.separateMethodNames ? undefined : staticField(m, type, name);
    if (field)
        return field;
    const methods = (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findMethods */ .Gg)(m, (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestry */ .yy)(m, type), name === m.semantics.constructorName ? '#new' : name);
    const takesClass = m.semantics.staticMethodsTakeClass || methods[0]?.definition.role === 'class-method';
    const method = bind(m, methods, takesClass ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(type) : undefined);
    // An enum's `valueOf` gives one of its own constants.
    if (!method && type.definition.isEnum)
        return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)({ kind: 'native', call: ({ args }) => enumConstant(m, name, args) });
    const inherited = method ? [] : m.library.member((0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .libraryBases */ .sU)(m, type), name);
    return method ?? (inherited.length > 0 ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .named */ .KT)(inherited) : undefined);
}
/** Stores a field on its first read, so that later reads share its object, and a branch that replaces it joins with it. */
function kept(m, object, name, value) {
    (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .update */ .f3)(m, (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(object), (contents) => (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .withField */ .ZH)(contents, name, value));
    return value;
}
/** A field that nothing we saw has written. */
function declaredField(m, self, object, name) {
    const found = object.type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findField */ .UI)(m, object.type, name);
    if (!found)
        return undefined;
    const { field, owner } = found;
    // A caller cannot set a private field.
    const isHidden = m.semantics.privateNames?.test(name);
    const taints = (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .partTaints */ .xq)(self.taints, name).filter(({ kind, placeholder }) => !placeholder && (!isHidden || kind !== 'parameter'));
    if (taints.length > 0)
        return kept(m, object, name, (0,_judge_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .asDeclared */ .Pe)(m, (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .withTaints */ .YX)(_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV, taints), found));
    if (field.isStatic && (field.value || !m.semantics.classAttributes)) {
        const value = staticField(m, owner, name);
        return value && object.isAssumed && m.semantics.classAttributes ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .opened */ .Sg)(value) : value;
    }
    const value = m.unrecorded(() => (0,_construct_js__WEBPACK_IMPORTED_MODULE_10__/* .initialValue */ .Sw)(m, owner, field, (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(object)));
    return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .opened */ .Sg)(value.refs.length > 0 ? kept(m, object, name, value) : value);
}
function embeddedMember(m, self, object, name, isCalled, depth) {
    for (const field of object.type?.definition.fields ?? []) {
        const part = field.isEmbedded && field.name !== name ? objectMember(m, self, object, field.name, false, depth + 1) : undefined;
        const found = part && ownMember(m, part, name, isCalled, depth + 1);
        if (found)
            return found;
        if (part && part.names.length > 0)
            return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .named */ .KT)(m.library.member(part.names, name));
    }
    return undefined;
}
/** A placeholder adds to what a field is known to hold, where real input would replace it. */
function objectMember(m, value, object, name, isCalled, depth) {
    const found = storedMember(m, value, object, name, isCalled, depth);
    if (!m.recorder || !found || (0,_state_refs_js__WEBPACK_IMPORTED_MODULE_13__/* .isCallable */ .du)(found) || (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .closedConstants */ .kI)(found))
        return found;
    return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .withTaints */ .YX)(found, (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .partTaints */ .xq)(value.taints, name));
}
function storedMember(m, value, object, name, isCalled, depth) {
    const { type, shape, prototype } = object;
    if (shape !== 'instance' && (!m.semantics.structLiterals || shape !== 'map')) {
        const { length } = (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(object);
        if (name !== 'length' || isCalled)
            return undefined;
        return length !== undefined && (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .isTracked */ .Xz)(m, object) ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .constant */ .dY)(length) : _state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV;
    }
    const self = value.refs.length === 1 ? value : { ...value, refs: [object] };
    const isMethodOnly = isCalled && m.semantics.separateMethodNames;
    if (!isMethodOnly && (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(object).fields.has(name))
        return (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .readField */ .dR)(m, object, name);
    const method = type && (isCalled || !m.semantics.separateMethodNames)
        ? bind(m, (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findMethods */ .Gg)(m, (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestry */ .yy)(m, type), name), self)
        : undefined;
    if (method || isMethodOnly)
        return method;
    if (object.isAssumed && value.taints.every(({ placeholder }) => placeholder))
        m.unrecorded(() => (0,_construct_js__WEBPACK_IMPORTED_MODULE_10__/* .buildAssumed */ .lX)(m, object));
    const { fields, rest } = (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(object);
    if (fields.has(name) || (rest && !isCalled)) {
        const [held, declared] = [(0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .readField */ .dR)(m, object, name) ?? _state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV, type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findField */ .UI)(m, type, name)];
        const field = declared ? (0,_judge_constraints_js__WEBPACK_IMPORTED_MODULE_1__/* .asDeclared */ .Pe)(m, held, declared) : held;
        return fields.has(name) ? field : kept(m, object, name, field);
    }
    const inherited = prototype ?? (type && m.semantics.prototypes ? prototypeOf(m, type) : undefined);
    return (declaredField(m, self, object, name) ??
        (inherited && ownMember(m, inherited, name, isCalled, depth + 1)) ??
        embeddedMember(m, self, object, name, isCalled, depth) ??
        (type && m.semantics.classAttributes ? staticField(m, type, name) : undefined));
}
function refMember(m, value, ref, name, isCalled, depth) {
    switch (ref.kind) {
        case 'object':
            return objectMember(m, value, ref, name, isCalled, depth);
        case 'class':
            return classMember(m, ref, name, isCalled);
        case 'namespace':
            return ref.get(name);
        case 'pointer':
            return ownMember(m, ref.get(), name, isCalled, depth + 1);
        case 'function':
            return name === 'prototype' ? prototypeOf(m, ref) : ref.properties && (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .readField */ .dR)(m, ref.properties, name);
        default:
            return undefined;
    }
}
/** A member that the project's own code defines. */
function ownMember(m, value, name, isCalled = false, depth = 0) {
    if (value.refs.length === 0 || depth > MAX_CHAIN)
        return undefined;
    const found = value.refs.map((ref) => refMember(m, value, ref, name, isCalled, depth));
    if (found.every((each) => each === undefined))
        return undefined;
    return found.includes(undefined) || (value.isOpen && !isCalled) ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .opened */ .Sg)((0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .joinAll */ .If)(found)) : (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .joinAll */ .If)(found);
}
function readMember(m, object, name, line, node) {
    let value = ownMember(m, object, name);
    if (!value && name === m.semantics.defaultExport)
        return object;
    const spell = () => (node ? (0,_ir_js__WEBPACK_IMPORTED_MODULE_14__/* .spelling */ .DS)(node) : name);
    let rows = m.library.custom.find(name, spell);
    if (!value) {
        const type = m.semantics.packageMember?.(m, object, name);
        if (type)
            return type;
        const method = name === 'method' ? (0,_judge_routes_js__WEBPACK_IMPORTED_MODULE_3__/* .requestMethod */ .f)(m, object) : undefined;
        if (method)
            return method;
        const names = m.library.member(object.names, name);
        rows = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeRows */ .YE)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsOf */ .RO)(names), m.library.endings.find(name, spell));
        if (rows.propagators.some(({ effect, from }) => effect === 'load' && from.length === 0))
            return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)({ kind: 'namespace', get: (key) => m.attribute(object, key) });
        const isSize = name === 'length' || name === 'size';
        value = (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .withNames */ .B1)((0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .withTaints */ .YX)(_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV, isSize ? [] : (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .partTaints */ .xq)(object.taints, name)), names);
        value = (0,_judge_clients_js__WEBPACK_IMPORTED_MODULE_0__/* .withGuardOf */ .H0)(m, object, name, value);
    }
    if (rows !== _library_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ROWS */ .c6)
        value = (0,_judge_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .applySanitizers */ .To)(m, rows, (0,_judge_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .applySources */ .Jt)(m, rows, value, { line, label: spell() }));
    return (0,_judge_uses_js__WEBPACK_IMPORTED_MODULE_5__/* .asSecret */ .BO)(m, value, name, line);
}
function writeMember(m, object, name, value) {
    m.recorder?.write(object, name, value);
    const objects = [];
    for (const ref of object.refs) {
        if (ref.kind === 'namespace')
            ref.set?.(name, value);
        else if (ref.kind === 'pointer' && !ref.get().refs.includes(ref))
            (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .update */ .f3)(m, ref.get(), (contents) => (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .withField */ .ZH)(contents, name, value));
        else if (ref.kind === 'function')
            objects.push(propertiesOf(m, ref));
        else if (ref.kind === 'class') {
            const variable = (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestry */ .yy)(m, ref)
                .find(({ scope }) => scope.variables.has(name))
                ?.scope.variables.get(name);
            if (variable)
                (0,_variables_js__WEBPACK_IMPORTED_MODULE_12__/* .writeVariable */ .cV)(m, variable, value);
            else
                objects.push(propertiesOf(m, ref));
        }
        else if (ref.kind === 'object' && !writeThroughClass(m, ref, name, value) && ref.shape !== 'list')
            objects.push(ref);
    }
    (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .update */ .f3)(m, { ..._state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .UNKNOWN */ .HV, refs: objects }, (contents) => (0,_heap_js__WEBPACK_IMPORTED_MODULE_11__/* .withField */ .ZH)(contents, name, value));
}
/** Setters, and static fields written through an instance. */
function writeThroughClass(m, object, name, value) {
    const { type } = object;
    if (!type)
        return false;
    if (m.semantics.staticsThroughInstances) {
        const isStatic = (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findField */ .UI)(m, type, name)?.field.isStatic === true;
        if (isStatic)
            writeMember(m, (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(type), name, value);
        return isStatic;
    }
    if (!m.semantics.setters)
        return false;
    const methods = (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .findMethods */ .Gg)(m, (0,_classes_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestry */ .yy)(m, type), name).filter(({ definition }) => definition.role === 'setter');
    if (methods.length > 0)
        m.call((0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)({ kind: 'bound', methods, self: (0,_state_value_js__WEBPACK_IMPORTED_MODULE_8__/* .refTo */ .zI)(object) }), { args: [value] });
    return methods.length > 0;
}


/***/ }),

/***/ 7045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ asDeclared),
/* harmony export */   Sp: () => (/* binding */ FIXED_TYPE),
/* harmony export */   tD: () => (/* binding */ constrained),
/* harmony export */   vY: () => (/* binding */ constraintOf)
/* harmony export */ });
/* harmony import */ var _builtins_strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13958);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20850);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92214);
/* harmony import */ var _state_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31231);
/* harmony import */ var _state_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83082);
/* harmony import */ var _certainty_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2956);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57358);







// What a framework enforces from the declaration of a field or a parameter, before a handler sees it.
/** Types that hold no free text. */
const FIXED_TYPE = /(^|\.)(Literal|date|datetime|time|Decimal|con(int|float|decimal|date)|(Strict|Positive|Negative|NonNegative)(Int|Float|Bool)|UUID\d|Local(Date)?(Time)?|Instant)$/;
/** Pipes of NestJS, decorators of class-validator, and the words of a Go `binding` tag. */
const FIXED_CONSTRAINT = /^(Parse(Int|Float|Bool|UUID|Enum)Pipe|Is(Enum|In|Int|Number(String)?|Boolean(String)?|UUID|MongoId|Alpha(numeric)?|Date(String)?|ISO8601|Hexadecimal)|Equals|Digits|UUID|oneof|alpha(num)?|numeric|number|uuid\d?|hexadecimal)$/;
/** Bean Validation only acts on the fields of a parameter that asks for it. */
const ON_REQUEST = /^(Pattern|Digits|UUID)$/;
const CUSTOM_CONSTRAINT = /^(Validate(By)?|Transform|(After|Before|Wrap|Plain)Validator|(Valid|Safe|Allowed|OneOf)[A-Z]\w*|OneOf|validate)$/;
const VALIDATOR_METHOD = /^(field_validator|validator|validates)$/;
function patternIn(name, args) {
    const named = args.find(({ keyword }) => /^(pattern|regexp?)$/.test(keyword ?? ''));
    return (named ?? (name === 'Matches' ? args[0] : undefined))?.value;
}
/** Call this in the scope of the declaration. */
function constraintOf(m, markers) {
    const constraint = { safe: 0 };
    for (const node of markers) {
        const [name, args] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSegment */ .mp)((0,_ir_js__WEBPACK_IMPORTED_MODULE_6__/* .spelling */ .DS)(node)), node.op === 'call' ? node.args : []];
        if ([name, ...args.map(({ value }) => (0,_ir_js__WEBPACK_IMPORTED_MODULE_6__/* .spelling */ .DS)(value))].some((each) => FIXED_CONSTRAINT.test(each)))
            return { safe: _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .INJECTION_RULES */ .yl };
        const pattern = patternIn(name, args);
        const regex = pattern && (0,_builtins_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .regexOf */ .jB)(m.evaluate(pattern));
        if (regex)
            constraint.safe |= (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .safeIfMatched */ .jR)(regex.source, name === 'Pattern' ? 'both' : 'none');
        else if (pattern || CUSTOM_CONSTRAINT.test(name))
            constraint.unread = name;
    }
    return constraint;
}
function constrained(value, { safe, unread }) {
    const reason = `it is validated by \`${unread}\`, which was not understood`;
    const left = safe ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .madeSafe */ .PP)(value, safe) : value;
    return unread ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTaints */ .Cw)(left, (taint) => (0,_certainty_js__WEBPACK_IMPORTED_MODULE_4__/* .uncertain */ .Y$)(taint, reason)) : left;
}
function validatorOf({ definition }, field) {
    const isValidator = (node) => VALIDATOR_METHOD.test((0,_library_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSegment */ .mp)((0,_ir_js__WEBPACK_IMPORTED_MODULE_6__/* .spelling */ .DS)(node))) &&
        [...(0,_ir_js__WEBPACK_IMPORTED_MODULE_6__/* .partsOf */ .CI)(node)].some((part) => part === field || part === '*');
    return definition.methods.find(({ decorators }) => decorators.some(isValidator))?.name;
}
/** The input in a field of a request's model, after what its declaration enforces. */
function asDeclared(m, value, { field, owner }) {
    const typed = m.within(owner.scope, () => m.typed(value, field.type, true));
    if (typed.taints.length === 0)
        return typed;
    if (m.semantics.enforcesNumbers !== 'never' && FIXED_TYPE.test(field.type ?? ''))
        return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .madeSafe */ .PP)(typed, _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .INJECTION_RULES */ .yl);
    const isAsked = typed.taints.every(({ marks }) => marks & _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .VALIDATED */ .Fu);
    const markers = [...(field.annotations ?? []), ...(field.value?.op === 'call' ? [field.value] : [])].filter((node) => isAsked || !ON_REQUEST.test((0,_library_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSegment */ .mp)((0,_ir_js__WEBPACK_IMPORTED_MODULE_6__/* .spelling */ .DS)(node))));
    const { safe, unread } = m.within(owner.scope, () => constraintOf(m, markers));
    const validator = m.remember(field, 'validator', () => validatorOf(owner, field.name));
    return constrained(typed, { safe, unread: unread ?? validator });
}


/***/ }),

/***/ 90355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ judgeRoute),
/* harmony export */   f: () => (/* binding */ requestMethod)
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5519);
/* harmony import */ var _state_taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31231);
/* harmony import */ var _state_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83082);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57358);




// What a route's path lets into its parameters. A handler may have several routes, so each is judged for itself.
const ROUTE_PARAMETERS = /^(params|Params?|Vars|URLParam|PathValue|path_params|match_info|view_args|kwargs)$/;
const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE)$/;
const CONVERTER = /^(int|float|uuid|slug|any\(.*\))$/;
const TEXT_CONVERTER = /^(str|string(\(.*\))?)$/;
/** These act on a folder, so that `..` alone does harm. */
const FOLDER_SINK = /^rm|tree|list|walk|dir|glob|archive|move|rename/i;
function slotOfPattern(pattern) {
    return { safe: CONVERTER.test(pattern) ? _state_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .INJECTION_RULES */ .yl : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .safeIfMatched */ .jR)(pattern, 'both') };
}
/** The text from `start` up to the bracket that closes the one before it. */
function upToClosing(text, start, [open, close]) {
    let depth = 1;
    for (let at = start; at < text.length; at++) {
        if (text[at] === '\\')
            at++;
        else
            depth += Number(text[at] === open) - Number(text[at] === close);
        if (depth === 0)
            return text.slice(start, at);
    }
    return '.*';
}
function slotOf(path, name, source) {
    const find = (pattern) => new RegExp(pattern, 'i').exec(path);
    const grouped = find(`\\(\\?P<${name}>|:${name}\\(`);
    if (grouped)
        return slotOfPattern(upToClosing(path, grouped.index + grouped[0].length, '()'));
    const braced = find(`\\{${name}: ?`);
    if (braced) {
        const pattern = upToClosing(path, braced.index + braced[0].length, '{}');
        return pattern === 'path' ? undefined : slotOfPattern(pattern);
    }
    const angled = find(`<(?:([^<>:]+):)?${name}(?::(\\w+))?>`);
    if (angled) {
        const converter = angled[1] ?? angled[2] ?? 'str';
        if (TEXT_CONVERTER.test(converter))
            return { safe: 0, lacksSlash: 'always' };
        if (CONVERTER.test(converter))
            return { safe: _state_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .INJECTION_RULES */ .yl };
        return converter === 'path' ? undefined : { safe: 0, unread: converter };
    }
    // Routers that hand out a parameter by other means, as Express's does, decode it after the match.
    const isSegment = source.position === undefined
        ? /^(Vars|Param|URLParam)$/.test(source.name) && find(`\\{${name}\\}|:${name}(/|$)`)
        : find(`\\{${name}\\}`);
    return isSegment ? { safe: 0, lacksSlash: 'usually' } : undefined;
}
/** A handler that is exported under a method's name gets only requests of that method. */
function requestMethod(m, request) {
    const { routes, definition } = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .entryOf */ .M)(m.frame) ?? {};
    const isRequest = routes && request.names.some(({ leadsToSource }) => leadsToSource);
    return isRequest && definition && HTTP_METHOD.test(definition.name) ? (0,_state_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(definition.name) : undefined;
}
/** Whether the route rules the flow out, or else why it is not certain, if it is not. */
function judgeRoute({ rule, taint, trace }, route) {
    const { source, text, sink } = trace.identity;
    if (!taint || source?.kind !== 'request')
        return {};
    const isParameter = source.position !== undefined;
    const name = isParameter ? source.name : ROUTE_PARAMETERS.test(source.name) ? source.keys[0] : undefined;
    // Decoding brings back what the route kept out.
    const slot = name && /^\w+$/.test(name) && !taint.id.includes('(') ? slotOf(route.name, name, source) : undefined;
    if (slot && slot.safe & (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleBit */ .UA)(rule))
        return { isSafe: true };
    if (slot?.lacksSlash && (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleBit */ .UA)(rule) & _state_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH_RULE */ .FW && taint.id === taint.whole) {
        const isFileName = text.slice(text.lastIndexOf('/') + 1).includes(_state_value_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs) && text.split(_state_value_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs).length <= 3;
        if (slot.lacksSlash === 'always' && isFileName && !FOLDER_SINK.test(sink))
            return { isSafe: true };
        return { uncertainty: 'it is one segment of the route, which may be `..` but should hold no slash' };
    }
    const check = slot?.unread ?? route.validator;
    return check ? { uncertainty: `its route checks it with \`${check}\`, which was not understood` } : {};
}


/***/ }),

/***/ 48408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ applySources),
/* harmony export */   To: () => (/* binding */ applySanitizers),
/* harmony export */   Yv: () => (/* binding */ applyTypes),
/* harmony export */   _c: () => (/* binding */ sourceTaint)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20850);
/* harmony import */ var _state_contents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13533);
/* harmony import */ var _state_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20244);
/* harmony import */ var _state_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31231);
/* harmony import */ var _state_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83082);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57633);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57819);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84669);
/* harmony import */ var _set_up_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98539);









const BULK_NAME = /\.(query|params|body|json|get_json|args|form|values|headers|cookies|GET|POST)$/;
/** Of the sanitizers for HTML, those that turn characters into entities. */
const ESCAPES_HTML = /^(?!.*(js|script)).*(escape|forHtml)/i;
const MESSAGES = {
    request: 'is untrusted input',
    'archive-entry': 'is a name chosen by whoever made the archive',
    secret: 'is a secret',
    stored: 'is read from a database',
};
function sourceTaint(m, row, { line, label, invocation }) {
    const kind = row.kind ?? 'request';
    const shown = label.replace(/^\?\./, '').replace('()', '');
    if (kind === 'archive-entry')
        m.readsEntryNames = true;
    if (kind !== 'secret' && kind !== 'stored')
        m.notice('source');
    const harmless = (row.structured ? 0 : _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .OBJECT_RULES */ .OV) | (m.semantics.prototypes ? 0 : _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .PROTOTYPE_RULE */ .E1);
    const taint = (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .newTaint */ .tH)(kind, shown, shown, m.origin(line, `\`${shown}\` ${MESSAGES[kind]}.`), (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleSet */ .nP)(row.rules) & ~harmless);
    const [key] = invocation?.args ?? [];
    if (key)
        return (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(taint, String((0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyConstant */ .XC)(key) ?? `[${line}]`));
    return BULK_NAME.test(label) ? { ...taint, marks: _state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .BULK */ .Zo } : taint;
}
function applySources(m, rows, value, site) {
    const sources = rows.sources.filter((row) => row.via !== 'annotation' && !row.fills);
    if (sources.length === 0 || value.refs.some(({ kind }) => kind === 'function' || kind === 'bound'))
        return value;
    const taints = sources.map((row) => sourceTaint(m, row, site));
    // Whatever stands in for a source where it is declared, it is not that constant.
    return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .withTaints */ .YX)({ ...value, constants: [], outline: undefined }, taints);
}
function rulesOf(rows, via, invocation) {
    const found = rows.sanitizers.filter((row) => (row.via ?? 'result') === via && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .applies */ .Br)(row, invocation));
    return found.reduce((rules, row) => rules | (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleSet */ .nP)(row.rules), 0);
}
/** A response's type may be set after its body. */
function withdrawResponse(m) {
    const last = m.findings.at(-1);
    const isSameResponse = last?.rule === 'xss' && last.unit === m.unit && last.line <= m.line && m.line - last.endLine <= 4;
    if (isSameResponse && /response$/i.test(last.name))
        m.findings.pop();
}
/** For a call, or with no invocation for a value that is read. */
function applySanitizers(m, rows, value, invocation) {
    if (rows.sanitizers.length === 0)
        return value;
    if (invocation) {
        const inputs = (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .tainted */ .aZ)([...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentsAt */ ._3)(invocation), ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentsAt */ ._3)(invocation, 'receiver')].flatMap((each) => (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(each)));
        m.store.learn((0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .vouchFor */ .zr)(inputs, rulesOf(rows, 'assertion', invocation)));
        const off = rulesOf(rows, 'setting', invocation);
        m.store.learn([{ id: _state_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_INPUT */ .tl, rules: off }]);
        if (off & (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleBit */ .UA)('xxe'))
            m.tests.add(_set_up_js__WEBPACK_IMPORTED_MODULE_7__/* .HARDENED */ .k4);
        if (off & (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleBit */ .UA)('xss'))
            withdrawResponse(m);
        const checked = rulesOf(rows, 'check', invocation);
        if (checked)
            return (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .implying */ .kC)((0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .vouchFor */ .zr)(inputs, checked));
    }
    const rules = rulesOf(rows, 'result', invocation);
    if (rules === 0)
        return value;
    const taints = (0,_state_contents_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(value);
    const safe = (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .madeSafe */ .PP)(taints === value.taints ? value : { ...value, refs: [], isOpen: true, taints }, rules);
    if (rules !== (0,_state_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleBit */ .UA)('xss') || !invocation?.node)
        return safe;
    const keepsQuotes = rows.sanitizers.some((row) => row.keepsQuotes && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .applies */ .Br)(row, invocation));
    if (!keepsQuotes && !ESCAPES_HTML.test((0,_ir_js__WEBPACK_IMPORTED_MODULE_8__/* .spelling */ .DS)(invocation.node)))
        return safe;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .escapedForHtml */ .eU)(invocation.args[0] ?? value, safe, keepsQuotes);
}
/** Type rows that depend on a call's arguments. The others are applied when a name is made. */
function applyTypes(m, rows, value, invocation) {
    const types = rows.types.filter((row) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .applies */ .Br)(row, invocation));
    return types.length === 0
        ? value
        : (0,_state_value_js__WEBPACK_IMPORTED_MODULE_3__/* .withNames */ .B1)(value, types.flatMap((row) => m.library.resolve(row.is)));
}


/***/ })

};
