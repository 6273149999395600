// The standby: a process that keeps aws-cdk-lib's template validator started, and validates the
// templates that apps send it. It runs no code of any app, and writes nothing but its socket.
//
// A request is a line, `status 0`, `stop 0` or `call LENGTH`, and then that many bytes. The reply
// ends with the connection.
'use strict';

const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const v8 = require('node:v8');
const { identify } = require('./identity.cjs');

/**
 * @typedef {object} Call
 * @property {'open' | 'validate' | 'listRules' | 'version'} method
 * @property {object} [config] The engine's settings, with the text of any custom rules.
 * @property {string | Uint8Array} [content] A template.
 * @property {string} [name]
 * @property {object} [options]
 * @property {number | null} [owner] A process that the standby need not outlive.
 */

const MAX_ENGINES = 4;
const MAX_MEMORY_BYTES = 1024 ** 3;

/** @type {import('./run.cjs').Standby & { file: string, version: string, socket: string }} */
const { file, version, socket, owner, idleSeconds } = JSON.parse(process.argv[2]);

/** @type {any} */
let validator;
/** @type {Map<string, any>} The most recently used is last. */
const engines = new Map();
/** @type {Set<number | null | undefined>} */
const owners = new Set([owner]);
let lastUse = Date.now();
let templates = 0;
/** @type {number | undefined} */
let inode;

function load() {
  // The package may be replaced at any moment, so it is identified on both sides of loading it.
  const check = () => {
    if (`${identify(file)}.sock` !== path.basename(socket)) throw new Error('another validator');
  };
  check();
  const loaded = require(file);
  loaded.version();
  check();
  return loaded;
}

/** @param {object | undefined} config */
function engineFor(config) {
  const key = v8.serialize(config).toString('latin1');
  const engine = engines.get(key) ?? new validator.CompositeEngine(config);
  engines.delete(key);
  engines.set(key, engine);
  for (const [oldKey, old] of [...engines].slice(0, -MAX_ENGINES)) {
    engines.delete(oldKey);
    old.free();
  }
  return engine;
}

/**
 * @param {Call} call
 * @returns {unknown}
 */
function answer({ method, config, content, name, options }) {
  if (method === 'version') return validator.version();
  const engine = engineFor(config);
  if (method === 'open') return null;
  if (method === 'listRules') return engine.listRules();
  templates += 1;
  return engine.validateTemplate(new validator.TemplateContent(content, name), options);
}

/**
 * @param {string} verb
 * @param {Buffer} body
 * @returns {Buffer | string}
 */
function respond(verb, body) {
  if (verb === 'stop') process.exit();
  if (verb === 'status') {
    const secondsLeft = Math.max(0, Math.round(idleSeconds - (Date.now() - lastUse) / 1000));
    const memory = process.memoryUsage.rss();
    return JSON.stringify({ pid: process.pid, version, memory, templates, secondsLeft });
  }
  /** @type {Call} */
  const call = v8.deserialize(body);
  owners.add(call.owner);
  // An error ends the process, since it may have left the validator in any state.
  const reply = v8.serialize(answer(call));
  lastUse = Date.now();
  return reply;
}

/** @param {net.Socket} connection */
function serve(connection) {
  let received = Buffer.alloc(0);
  connection.on('error', () => {});
  connection.on('data', (piece) => {
    received = Buffer.concat([received, piece]);
    const start = received.indexOf('\n') + 1;
    const [verb, length] = received.toString('latin1', 0, start).split(' ');
    if (start > 0 && received.length - start === Number(length)) {
      connection.end(respond(verb, received.subarray(start)));
    }
  });
}

/** @param {number | null | undefined} pid */
function needsUs(pid) {
  try {
    return !pid || process.kill(pid, 0);
  } catch {
    return false;
  }
}

const ownsSocket = () => fs.statSync(socket, { throwIfNoEntry: false })?.ino === inode;

function endIfUnwanted() {
  const isIdle = Date.now() - lastUse > idleSeconds * 1000;
  const isLarge = process.memoryUsage.rss() > MAX_MEMORY_BYTES;
  if (isIdle || isLarge || !ownsSocket() || ![...owners].some(needsUs)) process.exit();
}

// Of two that start at once, the later takes the name and the other ends.
const draft = path.join(path.dirname(socket), `${process.pid}.new`);
process.umask(0o077);
fs.rmSync(draft, { force: true });
net.createServer(serve).listen(draft, () => {
  inode = fs.statSync(draft).ino;
  fs.renameSync(draft, socket);
  process.on('exit', () => ownsSocket() && fs.rmSync(socket, { force: true }));
  process.on('SIGTERM', () => process.exit());
  validator = load();
  setInterval(endIfUnwanted, 1000);
});
