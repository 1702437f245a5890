#!/usr/bin/env node
globalThis.sentinelCli = true;
await import('./index.js');
