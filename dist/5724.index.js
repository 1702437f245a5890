export const id = 5724;
export const ids = [5724];
export const modules = {

/***/ 30238:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


module.exports = writeFile
module.exports.sync = writeFileSync
module.exports._getTmpname = getTmpname // for testing
module.exports._cleanupOnExit = cleanupOnExit

const fs = __webpack_require__(79896)
const crypto = __webpack_require__(77598)
const { onExit } = __webpack_require__(80132)
const path = __webpack_require__(16928)
const { promisify } = __webpack_require__(39023)
const activeFiles = {}

// if we run inside of a worker_thread, `process.pid` is not unique
/* istanbul ignore next */
const threadId = (function getId () {
  try {
    const workerThreads = __webpack_require__(28167)

    /// if we are in main thread, this is set to `0`
    return workerThreads.threadId
  } catch (e) {
    // worker_threads are not available, fallback to 0
    return 0
  }
})()

let invocations = 0
function getTmpname (filename) {
  return filename + '.' +
    crypto.createHash('sha1')
      .update(__filename)
      .update(String(process.pid))
      .update(String(threadId))
      .update(String(++invocations))
      .digest()
      .readUInt32BE(0)
}

function cleanupOnExit (tmpfile) {
  return () => {
    try {
      fs.unlinkSync(typeof tmpfile === 'function' ? tmpfile() : tmpfile)
    } catch {
      // ignore errors
    }
  }
}

function serializeActiveFile (absoluteName) {
  return new Promise(resolve => {
    // make a queue if it doesn't already exist
    if (!activeFiles[absoluteName]) {
      activeFiles[absoluteName] = []
    }

    activeFiles[absoluteName].push(resolve) // add this job to the queue
    if (activeFiles[absoluteName].length === 1) {
      resolve()
    } // kick off the first one
  })
}

// https://github.com/isaacs/node-graceful-fs/blob/master/polyfills.js#L315-L342
function isChownErrOk (err) {
  if (err.code === 'ENOSYS') {
    return true
  }

  const nonroot = !process.getuid || process.getuid() !== 0
  if (nonroot) {
    if (err.code === 'EINVAL' || err.code === 'EPERM') {
      return true
    }
  }

  return false
}

async function writeFileAsync (filename, data, options = {}) {
  if (typeof options === 'string') {
    options = { encoding: options }
  }

  let fd
  let tmpfile
  /* istanbul ignore next -- The closure only gets called when onExit triggers */
  const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile))
  const absoluteName = path.resolve(filename)

  try {
    await serializeActiveFile(absoluteName)
    const truename = await promisify(fs.realpath)(filename).catch(() => filename)
    tmpfile = getTmpname(truename)

    if (!options.mode || !options.chown) {
      // Either mode or chown is not explicitly set
      // Default behavior is to copy it from original file
      const stats = await promisify(fs.stat)(truename).catch(() => {})
      if (stats) {
        if (options.mode == null) {
          options.mode = stats.mode
        }

        if (options.chown == null && process.getuid) {
          options.chown = { uid: stats.uid, gid: stats.gid }
        }
      }
    }

    fd = await promisify(fs.open)(tmpfile, 'w', options.mode)
    if (options.tmpfileCreated) {
      await options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      await promisify(fs.write)(fd, data, 0, data.length, 0)
    } else if (data != null) {
      await promisify(fs.write)(fd, String(data), 0, String(options.encoding || 'utf8'))
    }

    if (options.fsync !== false) {
      await promisify(fs.fsync)(fd)
    }

    await promisify(fs.close)(fd)
    fd = null

    if (options.chown) {
      await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    if (options.mode) {
      await promisify(fs.chmod)(tmpfile, options.mode).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    await promisify(fs.rename)(tmpfile, truename)
  } finally {
    if (fd) {
      await promisify(fs.close)(fd).catch(
        /* istanbul ignore next */
        () => {}
      )
    }
    removeOnExitHandler()
    await promisify(fs.unlink)(tmpfile).catch(() => {})
    activeFiles[absoluteName].shift() // remove the element added by serializeSameFile
    if (activeFiles[absoluteName].length > 0) {
      activeFiles[absoluteName][0]() // start next job if one is pending
    } else {
      delete activeFiles[absoluteName]
    }
  }
}

async function writeFile (filename, data, options, callback) {
  if (options instanceof Function) {
    callback = options
    options = {}
  }

  const promise = writeFileAsync(filename, data, options)
  if (callback) {
    try {
      const result = await promise
      return callback(result)
    } catch (err) {
      return callback(err)
    }
  }

  return promise
}

function writeFileSync (filename, data, options) {
  if (typeof options === 'string') {
    options = { encoding: options }
  } else if (!options) {
    options = {}
  }
  try {
    filename = fs.realpathSync(filename)
  } catch (ex) {
    // it's ok, it'll happen on a not yet existing file
  }
  const tmpfile = getTmpname(filename)

  if (!options.mode || !options.chown) {
    // Either mode or chown is not explicitly set
    // Default behavior is to copy it from original file
    try {
      const stats = fs.statSync(filename)
      options = Object.assign({}, options)
      if (!options.mode) {
        options.mode = stats.mode
      }
      if (!options.chown && process.getuid) {
        options.chown = { uid: stats.uid, gid: stats.gid }
      }
    } catch (ex) {
      // ignore stat errors
    }
  }

  let fd
  const cleanup = cleanupOnExit(tmpfile)
  const removeOnExitHandler = onExit(cleanup)

  let threw = true
  try {
    fd = fs.openSync(tmpfile, 'w', options.mode || 0o666)
    if (options.tmpfileCreated) {
      options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      fs.writeSync(fd, data, 0, data.length, 0)
    } else if (data != null) {
      fs.writeSync(fd, String(data), 0, String(options.encoding || 'utf8'))
    }
    if (options.fsync !== false) {
      fs.fsyncSync(fd)
    }

    fs.closeSync(fd)
    fd = null

    if (options.chown) {
      try {
        fs.chownSync(tmpfile, options.chown.uid, options.chown.gid)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    if (options.mode) {
      try {
        fs.chmodSync(tmpfile, options.mode)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    fs.renameSync(tmpfile, filename)
    threw = false
  } finally {
    if (fd) {
      try {
        fs.closeSync(fd)
      } catch (ex) {
        // ignore close errors at this stage, error may have closed fd already.
      }
    }
    removeOnExitHandler()
    if (threw) {
      cleanup()
    }
  }
}


/***/ }),

/***/ 80132:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


var _a;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.unload = exports.load = exports.onExit = exports.signals = void 0;
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away
const signals_js_1 = __webpack_require__(48189);
Object.defineProperty(exports, "signals", ({ enumerable: true, get: function () { return signals_js_1.signals; } }));
const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
exports.onExit = _a.onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.load = _a.load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.unload = _a.unload;
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 48189:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signals = void 0;
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
exports.signals = [];
exports.signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    exports.signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    exports.signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map

/***/ }),

/***/ 27799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ h)
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53053);
const n=(0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.channel)(`lru-cache:metrics`),r=(0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.tracingChannel)(`lru-cache`),i=typeof performance==`object`&&performance&&typeof performance.now==`function`?performance:Date,a=()=>n.hasSubscribers||r.hasSubscribers,o=Object.freeze({}),s=/* @__PURE__ */ new Set,c=typeof process==`object`&&process?process:{},l=(e,t,n,r)=>{typeof c.emitWarning==`function`?c.emitWarning(e,t,n,r):console.error(`[${n}] ${t}: ${e}`)},u=e=>!s.has(e),d=e=>!!e&&e===Math.floor(e)&&e>0&&isFinite(e),f=e=>d(e)?e<=256?Uint8Array:e<=2**16?Uint16Array:e<=2**32?Uint32Array:e<=2**53-1?p:null:null;var p=class extends Array{constructor(e){super(e),this.fill(0)}},m=class e{heap;length;static#e=!1;static create(t){let n=f(t);if(!n)return[];e.#e=!0;let r=new e(t,n);return e.#e=!1,r}constructor(t,n){if(!e.#e)throw TypeError(`instantiate Stack using Stack.create(n)`);this.heap=new n(t),this.length=0}push(e){this.heap[this.length++]=e}pop(){return this.heap[--this.length]}},h=class e{#e;#t;#n;#r;#i;#a;#o;#s;get perf(){return this.#s}ttl;ttlResolution;ttlAutopurge;updateAgeOnGet;updateAgeOnHas;allowStale;noDisposeOnSet;noUpdateTTL;maxEntrySize;sizeCalculation;noDeleteOnFetchRejection;noDeleteOnStaleGet;allowStaleOnFetchAbort;allowStaleOnFetchRejection;ignoreFetchAbort;staleFetchTimeout;backgroundFetchSize;#c;#l=0;#u;#d;#f;#p;#m;#h;#g;#_;#v;#y;#b;#x;#S;#C;#w;#T;#E;#D;static unsafeExposeInternals(e){return{starts:e.#x,ttls:e.#S,autopurgeTimers:e.#C,sizes:e.#b,keyMap:e.#d,keyList:e.#f,valList:e.#p,next:e.#m,prev:e.#h,get head(){return e.#g},get tail(){return e.#_},free:e.#v,isBackgroundFetch:t=>e.#G(t),backgroundFetch:(t,n,r,i)=>e.#W(t,n,r,i),moveToTail:t=>e.#Z(t),indexes:t=>e.#L(t),rindexes:t=>e.#R(t),isStale:t=>e.#M(t)}}get max(){return this.#e}get maxSize(){return this.#t}get calculatedSize(){return this.#u}get size(){return this.#c}get fetchMethod(){return this.#a}get memoMethod(){return this.#o}get dispose(){return this.#n}get onInsert(){return this.#r}get disposeAfter(){return this.#i}constructor(t){let{max:n=0,ttl:r=0,ttlResolution:a=1,ttlAutopurge:o,updateAgeOnGet:c,updateAgeOnHas:p,allowStale:h,dispose:g,onInsert:_,disposeAfter:v,noDisposeOnSet:y,noUpdateTTL:b,maxSize:x=0,maxEntrySize:S=0,sizeCalculation:C,fetchMethod:w,memoMethod:T,noDeleteOnFetchRejection:E,noDeleteOnStaleGet:D,allowStaleOnFetchRejection:O,allowStaleOnFetchAbort:k,ignoreFetchAbort:A,staleFetchTimeout:j=0,backgroundFetchSize:M=1,perf:N}=t;if(M!==0&&!d(M))throw TypeError(`backgroundFetchSize must be a nonnegative integer`);if(this.backgroundFetchSize=M,N!==void 0&&typeof N?.now!=`function`)throw TypeError(`perf option must have a now() method if specified`);if(this.#s=N??i,n!==0&&!d(n))throw TypeError(`max option must be a nonnegative integer`);let P=n?f(n):Array;if(!P)throw Error(`invalid max value: `+n);if(this.#e=n,this.#t=x,this.maxEntrySize=S===0?this.#t:S,this.sizeCalculation=C,this.sizeCalculation){if(!this.#t&&!this.maxEntrySize)throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);if(typeof this.sizeCalculation!=`function`)throw TypeError(`sizeCalculation set to non-function`)}if(T!==void 0&&typeof T!=`function`)throw TypeError(`memoMethod must be a function if defined`);if(this.#o=T,w!==void 0&&typeof w!=`function`)throw TypeError(`fetchMethod must be a function if specified`);this.#a=w,this.#T=!!w,this.#d=/* @__PURE__ */ new Map;let F=[];if(F.length=n,F.fill(void 0),this.#f=F,this.#p=F.slice(),this.#m=new P(n),this.#h=new P(n),this.#g=0,this.#_=0,this.#v=m.create(n),this.#c=0,this.#u=0,typeof g==`function`&&(this.#n=g),typeof _==`function`&&(this.#r=_),typeof v==`function`?(this.#i=v,this.#y=[]):(this.#i=void 0,this.#y=void 0),this.#w=!!this.#n,this.#D=!!this.#r,this.#E=!!this.#i,this.noDisposeOnSet=!!y,this.noUpdateTTL=!!b,this.noDeleteOnFetchRejection=!!E,this.allowStaleOnFetchRejection=!!O,this.allowStaleOnFetchAbort=!!k,this.ignoreFetchAbort=!!A,this.staleFetchTimeout=j,j!==0&&!d(j))throw TypeError(`staleFetchTimeout must be a positive integer if specified`);if(this.maxEntrySize!==0){if(this.#t!==0&&!d(this.#t))throw TypeError(`maxSize must be a positive integer if specified`);if(!d(this.maxEntrySize))throw TypeError(`maxEntrySize must be a positive integer if specified`);if(this.#t!==0&&this.maxEntrySize>this.#t)throw TypeError(`maxEntrySize cannot be larger than maxSize`);this.#N()}if(this.allowStale=!!h,this.noDeleteOnStaleGet=!!D,this.updateAgeOnGet=!!c,this.updateAgeOnHas=!!p,this.ttlResolution=d(a)||a===0?a:1,this.ttlAutopurge=!!o,this.ttl=r,r!==0){if(!d(r))throw TypeError(`ttl must be a positive integer if specified`);this.#O()}if(this.#e===0&&this.ttl===0&&this.#t===0)throw TypeError(`At least one of max, maxSize, or ttl is required`);if(!this.ttlAutopurge&&!this.#e&&!this.#t){let t=`LRU_CACHE_UNBOUNDED`;u(t)&&(s.add(t),l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`,`UnboundedCacheWarning`,t,e))}}getRemainingTTL(e){return this.#d.has(e)?1/0:0}#O(){let e=new p(this.#e),t=new p(this.#e);this.#S=e,this.#x=t;let n=this.ttlAutopurge?Array.from({length:this.#e}):void 0;this.#C=n,this.#j=(n,i,a=this.#s.now())=>{t[n]=i===0?0:a,e[n]=i,r(n,i)},this.#k=n=>{t[n]=e[n]===0?0:this.#s.now(),r(n,e[n])};let r=this.ttlAutopurge?(e,t)=>{if(n?.[e]&&(clearTimeout(n[e]),n[e]=void 0),t&&t!==0&&n){let i=Math.min(t+1,2**31-1),a=setTimeout(()=>{this.#M(e)?(this.#Q(e),n[e]=void 0):r(e,o(e)||1)},i);a.unref&&a.unref(),n[e]=a}}:()=>{};this.#A=(n,r)=>{if(e[r]){let o=e[r],s=t[r];n.ttl=o,n.start=s,n.now=i||a(),n.remainingTTL=o-(n.now-s)}};let i=0,a=()=>{let e=this.#s.now();if(this.ttlResolution>0){i=e;let t=setTimeout(()=>i=0,this.ttlResolution);t.unref&&t.unref()}return e};this.getRemainingTTL=e=>{let t=this.#d.get(e);return t===void 0?0:o(t)};let o=n=>{let r=e[n];if(!r)return 1/0;let o=t[n];return r-((i||a())-o)};this.#M=n=>{let r=t[n],o=e[n];return!!o&&(i||a())-r>o}}#k=()=>{};#A=()=>{};#j=()=>{};#M=()=>!1;#N(){let e=new p(this.#e);this.#u=0,this.#b=e,this.#P=t=>{this.#u-=e[t],e[t]=0},this.#I=(e,t,n,r)=>{if(!d(n)){if(this.#G(t))return this.backgroundFetchSize;if(r){if(typeof r!=`function`)throw TypeError(`sizeCalculation must be a function`);if(n=r(t,e),!d(n))throw TypeError(`sizeCalculation return invalid (expect positive integer)`)}else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`)}return n},this.#F=(t,n,r)=>{if(e[t]=n,this.#t){let n=this.#t-e[t];for(;this.#u>n;)this.#V(!0)}this.#u+=e[t],r&&(r.entrySize=n,r.totalCalculatedSize=this.#u)}}#P=e=>{};#F=(e,t,n)=>{};#I=(e,t,n,r)=>{if(n||r)throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);return 0};*#L({allowStale:e=this.allowStale,once:t=!0}={}){if(this.#c){let n=this.#l,r=[],i;for(let a=this.#_;this.#z(a);){let o=!1;if(t&&(i===void 0&&n!==this.#l&&(i=new Set(r)),i===void 0?r.push(a):i.has(a)?o=!0:i.add(a)),o||!e&&this.#M(a)||(yield a),a===this.#g)break;a=this.#h[a]}}}*#R({allowStale:e=this.allowStale,once:t=!0}={}){if(this.#c){let n=this.#l,r=[],i;for(let a=this.#g;this.#z(a);){let o=!1;t&&(i===void 0&&n!==this.#l&&(i=new Set(r)),i===void 0?r.push(a):i.has(a)?o=!0:i.add(a));let s=a===this.#_;if(o||!e&&this.#M(a)||(yield a),a!==this.#_)a=this.#m[a];else if(s||!t)break;else a=this.#g}}}#z(e){return e!==void 0&&this.#d.get(this.#f[e])===e}*entries(){for(let e of this.#L())this.#p[e]!==void 0&&this.#f[e]!==void 0&&!this.#G(this.#p[e])&&(yield[this.#f[e],this.#p[e]])}*rentries(){for(let e of this.#R())this.#p[e]!==void 0&&this.#f[e]!==void 0&&!this.#G(this.#p[e])&&(yield[this.#f[e],this.#p[e]])}*keys(){for(let e of this.#L()){let t=this.#f[e];t!==void 0&&!this.#G(this.#p[e])&&(yield t)}}*rkeys(){for(let e of this.#R()){let t=this.#f[e];t!==void 0&&!this.#G(this.#p[e])&&(yield t)}}*values(){for(let e of this.#L())this.#p[e]!==void 0&&!this.#G(this.#p[e])&&(yield this.#p[e])}*rvalues(){for(let e of this.#R())this.#p[e]!==void 0&&!this.#G(this.#p[e])&&(yield this.#p[e])}[Symbol.iterator](){return this.entries()}[Symbol.toStringTag]=`LRUCache`;find(e,t={}){for(let n of this.#L()){let r=this.#p[n],i=this.#G(r)?r.__staleWhileFetching:r;if(i!==void 0&&e(i,this.#f[n],this))return this.#Y(this.#f[n],t)}}forEach(e,t=this){if(!this.#c)return;let n=this.allowStale,r=this.#l,i=[],a;for(let o=this.#_;this.#z(o);){let s=!1;if(a===void 0&&r!==this.#l&&(a=new Set(i)),a===void 0?i.push(o):a.has(o)?s=!0:a.add(o),!s&&(n||!this.#M(o))){let n=this.#p[o],r=this.#G(n)?n.__staleWhileFetching:n;r!==void 0&&e.call(t,r,this.#f[o],this)}if(o===this.#g)break;o=this.#h[o]}}rforEach(e,t=this){if(!this.#c)return;let n=this.allowStale,r=this.#l,i=[],a;for(let o=this.#g;this.#z(o);){let s=!1;a===void 0&&r!==this.#l&&(a=new Set(i)),a===void 0?i.push(o):a.has(o)?s=!0:a.add(o);let c=o===this.#_;if(!s&&(n||!this.#M(o))){let n=this.#p[o],r=this.#G(n)?n.__staleWhileFetching:n;r!==void 0&&e.call(t,r,this.#f[o],this)}if(o!==this.#_)o=this.#m[o];else if(c)break;else o=this.#g}}purgeStale(){let e=!1;for(let t of this.#R({allowStale:!0,once:!1}))this.#M(t)&&(this.#Q(t),e=!0);return e}info(e){let t=this.#d.get(e);if(t===void 0)return;let n=this.#p[t],r=this.#G(n)?n.__staleWhileFetching:n;if(r===void 0)return;let i={value:r};if(this.#S&&this.#x){let e=this.#S[t];if(e){let n=this.#x[t];i.ttl=e-(this.#s.now()-n),i.start=Date.now()}}return this.#b&&(i.size=this.#b[t]),i}dump(){let e=[];for(let t of this.#L({allowStale:!0})){let n=this.#f[t],r=this.#p[t],i=this.#G(r)?r.__staleWhileFetching:r;if(i===void 0||n===void 0)continue;let a={value:i};if(this.#S&&this.#x){a.ttl=this.#S[t];let e=this.#s.now()-this.#x[t];a.start=Math.floor(Date.now()-e)}this.#b&&(a.size=this.#b[t]),e.unshift([n,a])}return e}load(e){this.clear();for(let[t,n]of e){let e={...n};if(e.start){let t=Date.now()-e.start;e.start=this.#s.now()-t}this.#B(t,n.value,e)}}set(e,t,r=o){let{status:i=n.hasSubscribers?{}:void 0}=r;i&&(i.op=`set`,i.key=e,t!==void 0&&(i.value=t),i.cache=this);let a=this.#B(e,t,r,void 0,i);return i&&n.hasSubscribers&&n.publish(i),a}#B(e,t,n,r,i=n.status){let{ttl:a=this.ttl,start:o,noDisposeOnSet:s=this.noDisposeOnSet,sizeCalculation:c=this.sizeCalculation}=n,l=this.#G(t);if(t===void 0)return i&&(i.set=`deleted`),this.delete(e),this;let{noUpdateTTL:u=this.noUpdateTTL}=n;i&&!l&&(i.value=t);let d=this.#I(e,t,n.size||0,c,i);if(this.maxEntrySize&&d>this.maxEntrySize)return this.#$(e,`set`),i&&(i.set=`miss`,i.maxEntrySizeExceeded=!0),this;let f=this.#c===0?void 0:this.#d.get(e);if(f===void 0)f=this.#c===0?this.#_:this.#v.length===0?this.#c===this.#e?this.#V(!1):this.#c:this.#v.pop(),this.#f[f]=e,this.#p[f]=t,this.#d.set(e,f),this.#m[this.#_]=f,this.#h[f]=this.#_,this.#_=f,this.#c++,this.#F(f,d,i),i&&(i.set=`add`),u=!1,this.#D&&!l&&this.#r?.(t,e,`add`);else{this.#Z(f);let n=this.#p[f];if(t!==n){if(this.#G(n)){if(n!==r&&n.__abortController.abort(/* @__PURE__ */ Error(`replaced`)),n.__staleWhileFetching===void 0&&(u=!1),!s){let{__staleWhileFetching:r}=n;r!==void 0&&r!==t&&(this.#w&&this.#n?.(r,e,`set`),this.#E&&this.#y?.push([r,e,`set`]))}}else s||(this.#w&&this.#n?.(n,e,`set`),this.#E&&this.#y?.push([n,e,`set`]));if(this.#P(f),this.#F(f,d,i),this.#p[f]=t,!l){let r=n&&this.#G(n)?n.__staleWhileFetching:n,a=r===void 0?`add`:t===r?`update`:`replace`;i&&(i.set=a,r!==void 0&&(i.oldValue=r)),this.#D&&this.onInsert?.(t,e,a)}}else l||(this.#P(f),this.#F(f,d,i),i&&(i.set=`update`),this.#D&&this.onInsert?.(t,e,`update`))}if(a!==0&&!this.#S&&this.#O(),this.#S&&(u||this.#j(f,a,o),i&&this.#A(i,f)),this.#E&&this.#y){let e=this.#y,t;for(;t=e?.shift();)this.#i?.(...t)}return this}pop(){try{for(;this.#c;){let e=this.#p[this.#g];if(this.#V(!0),this.#G(e)){if(e.__staleWhileFetching!==void 0)return e.__staleWhileFetching}else if(e!==void 0)return e}}finally{if(this.#E&&this.#y){let e=this.#y,t;for(;t=e?.shift();)this.#i?.(...t)}}}#V(e){let t=this.#g;this.#l++;let n=this.#f[t],r=this.#p[t],i=this.#G(r);i&&r.__abortController.abort(/* @__PURE__ */ Error(`evicted`));let a=i?r.__staleWhileFetching:r;return(this.#w||this.#E)&&a!==void 0&&(this.#w&&this.#n?.(a,n,`evict`),this.#E&&this.#y?.push([a,n,`evict`])),this.#P(t),this.#C?.[t]&&(clearTimeout(this.#C[t]),this.#C[t]=void 0),e&&(this.#f[t]=void 0,this.#p[t]=void 0,this.#v.push(t)),this.#c===1?(this.#g=this.#_=0,this.#v.length=0):this.#g=this.#m[t],this.#d.delete(n),this.#c--,t}has(e,t={}){let{status:r=n.hasSubscribers?{}:void 0}=t;r&&(r.op=`has`,r.key=e,r.cache=this);let i=this.#H(e,t,r);return n.hasSubscribers&&n.publish(r),i}#H(e,t={},n=t.status){let{updateAgeOnHas:r=this.updateAgeOnHas}=t,i=this.#d.get(e);if(i!==void 0){let e=this.#p[i];if(this.#G(e)&&e.__staleWhileFetching===void 0)return!1;if(this.#M(i))n&&(n.has=`stale`,this.#A(n,i));else return r&&this.#k(i),n&&(n.has=`hit`,this.#A(n,i)),!0}else n&&(n.has=`miss`);return!1}peek(e,t={}){let{status:r=a()?{}:void 0}=t;r&&(r.op=`peek`,r.key=e,r.cache=this);let i=this.#U(e,t,r);return n.hasSubscribers&&n.publish(r),i}#U(e,t,n=t.status){let{allowStale:r=this.allowStale}=t,i=this.#d.get(e);if(i===void 0||!r&&this.#M(i)){n&&(n.peek=i===void 0?`miss`:`stale`);return}let a=this.#p[i],o=this.#G(a)?a.__staleWhileFetching:a;return n&&(o===void 0?n.peek=`miss`:(n.peek=`hit`,n.value=o)),o}#W(e,t,n,r){let i=t===void 0?void 0:this.#p[t];if(this.#G(i))return i;let a=new AbortController,{signal:o}=n,s=()=>a.abort(o?.reason),c,l=()=>{o?.removeEventListener(`abort`,s),c&&a.signal.removeEventListener(`abort`,c)};o?.aborted?a.abort(o.reason):o?.addEventListener(`abort`,s);let u={signal:a.signal,options:n,context:r},d=!1,f,p=(r,i=!1)=>{if(!f)return queueMicrotask(()=>p(r,i)),r;if(d&&!i)return n.status&&(n.status.fetchTimedOut=!0,n.status.returnedStale=!0),f.__staleWhileFetching;l();let{aborted:o}=a.signal,s=n.ignoreFetchAbort&&r!==void 0,c=n.ignoreFetchAbort||!!(n.allowStaleOnFetchAbort&&r!==void 0);if(n.status&&(o&&!i?(n.status.fetchAborted=!0,n.status.fetchError=a.signal.reason,s&&(n.status.fetchAbortIgnored=!0)):n.status.fetchResolved=!0),o&&!s&&!i)return h(a.signal.reason,c);let m=f,g=this.#p[t];return(g===f||g===void 0&&s&&i)&&(r===void 0?m.__staleWhileFetching===void 0?this.#$(e,`fetch`):this.#p[t]=m.__staleWhileFetching:(n.status&&(n.status.fetchUpdated=!0),this.#B(e,r,u.options,m))),r},m=e=>(l(),n.status&&(n.status.fetchRejected=!0,n.status.fetchError=e),h(e,!1)),h=(r,i)=>{let{aborted:o}=a.signal,s=o&&n.allowStaleOnFetchAbort,c=s||n.allowStaleOnFetchRejection,l=c||n.noDeleteOnFetchRejection,u=f;if(this.#p[t]===f&&(!l||u.__staleWhileFetching===void 0&&!(i&&s)?this.#$(e,`fetch`):s||(this.#p[t]=u.__staleWhileFetching)),c)return n.status&&u.__staleWhileFetching!==void 0&&(n.status.returnedStale=!0),u.__staleWhileFetching;if(u.__returned===u)throw r},g=()=>{if(l(),this.#p[t]!==f)return;let r=f;(n.noDeleteOnFetchRejection||n.allowStaleOnFetchRejection)&&r.__staleWhileFetching!==void 0?this.#p[t]=r.__staleWhileFetching:this.#$(e,`fetch`)},_=(t,r)=>{let o=this.#a?.(e,i,u),s,{staleFetchTimeout:f}=n;f&&i!==void 0&&o instanceof Promise&&(s=setTimeout(()=>{d=!0,t(void 0),t=e=>p(e,!0),r=g},f)).unref&&s.unref(),c=()=>{l(),d||(!n.ignoreFetchAbort||n.allowStaleOnFetchAbort)&&(clearTimeout(s),t(void 0),n.allowStaleOnFetchAbort&&(t=e=>p(e,!0),r=g))};let m=c;a.signal.addEventListener(`abort`,m),a.signal.aborted&&m(),o&&o instanceof Promise?o.then(e=>{clearTimeout(s),t(e===void 0?void 0:e)},e=>{clearTimeout(s),r(e)}):t(o===void 0?void 0:o)};n.status&&(n.status.fetchDispatched=!0),f=new Promise(_).then(p,m);let v=Object.assign(f,{__abortController:a,__staleWhileFetching:i,__returned:void 0});return t===void 0?(this.#B(e,v,{...u.options,status:void 0,ttl:0}),t=this.#d.get(e)):this.#p[t]=v,v}#G(e){if(!this.#T)return!1;let t=e;return!!t&&t instanceof Promise&&Object.hasOwn(t,`__staleWhileFetching`)&&t.__abortController instanceof AbortController}fetch(e,t={}){let n=r.hasSubscribers,{status:i=a()?{}:void 0}=t;i&&t.context!==void 0&&(i.context=t.context);let o=this.#K(e,t,i);return i&&n&&(i.trace=!0,r.tracePromise(()=>o,i).catch(()=>{})),o}async#K(e,t={},n=t.status){let{allowStale:r=this.allowStale,updateAgeOnGet:i=this.updateAgeOnGet,noDeleteOnStaleGet:a=this.noDeleteOnStaleGet,ttl:o=this.ttl,noDisposeOnSet:s=this.noDisposeOnSet,size:c=0,sizeCalculation:l=this.sizeCalculation,noUpdateTTL:u=this.noUpdateTTL,noDeleteOnFetchRejection:d=this.noDeleteOnFetchRejection,allowStaleOnFetchRejection:f=this.allowStaleOnFetchRejection,ignoreFetchAbort:p=this.ignoreFetchAbort,allowStaleOnFetchAbort:m=this.allowStaleOnFetchAbort,staleFetchTimeout:h=this.staleFetchTimeout,context:g,forceRefresh:_=!1,signal:v}=t;if(n&&(n.op=`fetch`,n.key=e,_&&(n.forceRefresh=!0),n.cache=this),!this.#T)return n&&(n.fetch=`get`),this.#Y(e,{allowStale:r,updateAgeOnGet:i,noDeleteOnStaleGet:a,status:n});let y={allowStale:r,updateAgeOnGet:i,noDeleteOnStaleGet:a,ttl:o,noDisposeOnSet:s,size:c,sizeCalculation:l,noUpdateTTL:u,noDeleteOnFetchRejection:d,allowStaleOnFetchRejection:f,allowStaleOnFetchAbort:m,ignoreFetchAbort:p,staleFetchTimeout:h,status:n,signal:v},b=this.#d.get(e);if(b===void 0){n&&(n.fetch=`miss`);let t=this.#W(e,b,y,g);return t.__returned=t}{let t=this.#p[b];if(this.#G(t)){let e=r&&t.__staleWhileFetching!==void 0;return n&&(n.fetch=`inflight`,e&&(n.returnedStale=!0)),e?t.__staleWhileFetching:t.__returned=t}let a=this.#M(b);if(!_&&!a)return n&&(n.fetch=`hit`),this.#Z(b),i&&this.#k(b),n&&this.#A(n,b),t;let o=this.#W(e,b,y,g),s=o.__staleWhileFetching!==void 0&&r;return n&&(n.fetch=a?`stale`:`refresh`,s&&a&&(n.returnedStale=!0)),s?o.__staleWhileFetching:o.__returned=o}}forceFetch(e,t={}){let n=r.hasSubscribers,{status:i=a()?{}:void 0}=t;i&&t.context!==void 0&&(i.context=t.context);let o=this.#q(e,t,i);return i&&n&&(i.trace=!0,r.tracePromise(()=>o,i).catch(()=>{})),o}async#q(e,t={},n=t.status){let r=await this.#K(e,t,n);if(r===void 0)throw Error(`fetch() returned undefined`);return r}memo(e,t={}){let{status:r=n.hasSubscribers?{}:void 0}=t;r&&(r.op=`memo`,r.key=e,t.context!==void 0&&(r.context=t.context),r.cache=this);let i=this.#J(e,t,r);return r&&(r.value=i),n.hasSubscribers&&n.publish(r),i}#J(e,t={},n=t.status){let r=this.#o;if(!r)throw Error(`no memoMethod provided to constructor`);let{context:i,status:a=n,forceRefresh:o,...s}=t;a&&o&&(a.forceRefresh=!0);let c=this.#Y(e,s),l=o||c===void 0;if(a&&(a.memo=l?`miss`:`hit`,l||(a.value=c)),!l)return c;let u=r(e,c,{options:s,context:i});return a&&(a.value=u),this.#B(e,u,s),u}get(e,t=o){let{status:r=n.hasSubscribers?{}:void 0}=t;r&&(r.op=`get`,r.key=e,r.cache=this);let i=this.#Y(e,t,r);return r&&(i!==void 0&&(r.value=i),n.hasSubscribers&&n.publish(r)),i}#Y(e,t={},n=t.status){let{allowStale:r=this.allowStale,updateAgeOnGet:i=this.updateAgeOnGet,noDeleteOnStaleGet:a=this.noDeleteOnStaleGet}=t,o=this.#d.get(e);if(o===void 0){n&&(n.get=`miss`);return}let s=this.#p[o],c=this.#G(s);return n&&this.#A(n,o),this.#M(o)?c?(n&&(n.get=`stale-fetching`),r&&s.__staleWhileFetching!==void 0?(n&&(n.returnedStale=!0),s.__staleWhileFetching):void 0):(a||this.#$(e,`expire`),n&&(n.get=`stale`),r?(n&&(n.returnedStale=!0),s):void 0):(n&&(n.get=c?`fetching`:`hit`),this.#Z(o),i&&this.#k(o),c?s.__staleWhileFetching:s)}#X(e,t){this.#h[t]=e,this.#m[e]=t}#Z(e){e!==this.#_&&(this.#l++,e===this.#g?this.#g=this.#m[e]:this.#X(this.#h[e],this.#m[e]),this.#X(this.#_,e),this.#_=e)}delete(e){return this.#$(e,`delete`)}#Q(e){let t=this.#f[e],n=this.#p[e];if(!this.#G(n)){this.#$(t,`expire`);return}let r=n.__staleWhileFetching;n.__staleWhileFetching=void 0,this.#j(e,0),this.#w&&this.#n?.(r,t,`expire`),this.#E&&this.#i?.(r,t,`expire`)}#$(e,t){n.hasSubscribers&&n.publish({op:`delete`,delete:t,key:e,cache:this});let r=!1;if(this.#c!==0){let n=this.#d.get(e);if(n!==void 0){if(this.#C?.[n]&&(clearTimeout(this.#C[n]),this.#C[n]=void 0),r=!0,this.#l++,this.#c===1)this.#ee(t);else{this.#P(n);let r=this.#p[n],i=this.#G(r);i&&r.__abortController.abort(/* @__PURE__ */ Error(`deleted`));let a=i?r.__staleWhileFetching:r;if(a!==void 0&&(this.#w||this.#E)&&(this.#w&&this.#n?.(a,e,t),this.#E&&this.#y?.push([a,e,t])),this.#d.delete(e),this.#f[n]=void 0,this.#p[n]=void 0,n===this.#_)this.#_=this.#h[n];else if(n===this.#g)this.#g=this.#m[n];else{let e=this.#h[n];this.#m[e]=this.#m[n];let t=this.#m[n];this.#h[t]=this.#h[n]}this.#c--,this.#v.push(n)}}}if(this.#E&&this.#y?.length){let e=this.#y,t;for(;t=e?.shift();)this.#i?.(...t)}return r}clear(){return this.#ee(`delete`)}#ee(e){this.#l++;for(let t of this.#R({allowStale:!0})){let n=this.#p[t],r=this.#G(n);r&&n.__abortController.abort(/* @__PURE__ */ Error(`deleted`));let i=r?n.__staleWhileFetching:n;if(i!==void 0){let n=this.#f[t];this.#w&&this.#n?.(i,n,e),this.#E&&this.#y?.push([i,n,e])}}if(this.#d.clear(),this.#p.fill(void 0),this.#f.fill(void 0),this.#S&&this.#x){this.#S.fill(0),this.#x.fill(0);for(let e of this.#C??[])e!==void 0&&clearTimeout(e);this.#C?.fill(void 0)}if(this.#b&&this.#b.fill(0),this.#g=0,this.#_=0,this.#v.length=0,this.#u=0,this.#c=0,this.#E&&this.#y){let e=this.#y,t;for(;t=e?.shift();)this.#i?.(...t)}}};
//# sourceMappingURL=index.min.js.map

/***/ })

};
