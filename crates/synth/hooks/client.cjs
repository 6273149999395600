// Stands in for @aws/cloudformation-validate, and has the standby do its work.
//
// After any failure the real package does the work in this process, so that the result, or the
// error, is the one that the app would have had without the standby.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const v8 = require('node:v8');
const { identify } = require('./identity.cjs');
const { note, settings } = require('./run.cjs');

/** The releases of the validator whose interface this file follows. */
const KNOWN_VERSIONS = /^1\.(1[2-7])\.\d+$/;
const START_LIMIT_MS = 15_000;
const ANSWER_LIMIT_MS = 60_000;

/** @type {{ file: string, version: string, socket: string } | undefined} */
let validator;
let hasFailed = false;
let hasStarted = false;

const real = () => require(validator?.file ?? '');

/**
 * Whether this module can take the place of the validator in `file`.
 * @param {string} file
 * @returns {boolean}
 */
function standInFor(file) {
  if (validator || !settings.standby) return validator?.file === file;
  try {
    const manifest = fs.readFileSync(path.join(path.dirname(file), 'package.json'), 'utf8');
    const { version } = JSON.parse(manifest);
    if (!KNOWN_VERSIONS.test(version)) {
      throw new Error(`it does not know version ${version} of aws-cdk-lib's validator`);
    }
    const socket = path.join(settings.standby.folder, `${identify(file)}.sock`);
    validator = { file, version, socket };
  } catch (error) {
    giveUp(error);
  }
  return validator !== undefined;
}

/** @param {unknown} error */
function giveUp(error) {
  hasFailed = true;
  note('standbyUnused', error instanceof Error ? error.message : String(error));
}

/**
 * Repeats `step` while it fails with one of `codes`. The library validates synchronously.
 * @template T
 * @param {string[]} codes
 * @param {number} limitMs
 * @param {() => T} step
 * @returns {T}
 */
function retry(codes, limitMs, step) {
  const start = performance.now();
  for (;;) {
    try {
      return step();
    } catch (error) {
      if (!codes.includes(/** @type {{ code: string }} */ (error).code)) throw error;
      const waited = performance.now() - start;
      if (waited > limitMs) throw new Error('it did not answer in time', { cause: error });
      const pause = Math.min(0.2 + waited / 20, 10);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/**
 * Sends a request and gives the reply. Fails with ENOTCONN if nothing listens.
 * @param {string} address
 * @param {Buffer} request
 * @returns {Buffer}
 */
function exchange(address, request) {
  // Node connects to a Unix socket at once, and only reports the outcome later.
  const socket = net.connect(address).on('error', () => {});
  try {
    const descriptor = /** @type {any} */ (socket)._handle.fd;
    for (let sent = 0; sent < request.length; ) {
      sent += retry(['EAGAIN'], ANSWER_LIMIT_MS, () => fs.writeSync(descriptor, request, sent));
    }
    const pieces = [];
    for (;;) {
      const piece = Buffer.allocUnsafe(65536);
      const length = retry(['EAGAIN'], ANSWER_LIMIT_MS, () => fs.readSync(descriptor, piece));
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(piece.subarray(0, length));
    }
  } finally {
    socket.destroy();
  }
}

function startStandby() {
  // The standby gets no variable of the app's, and so no credential.
  const { LD_LIBRARY_PATH, DYLD_LIBRARY_PATH } = process.env;
  const argument = JSON.stringify({ ...validator, ...settings.standby });
  const script = path.join(__dirname, 'standby.cjs');
  const child = childProcess.spawn(process.execPath, [script, argument], {
    cwd: '/',
    env: { LD_LIBRARY_PATH, DYLD_LIBRARY_PATH },
    detached: true,
    stdio: 'ignore',
  });
  child.on('error', () => {}).unref();
  hasStarted = true;
}

/**
 * Whether `value` reaches another process unchanged, which an instance of a class does not.
 * @param {unknown} value
 * @returns {boolean}
 */
function isData(value) {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return value instanceof Uint8Array || (isPlain && Object.values(value).every(isData));
}

/**
 * The standby's answer to `call`, or else the result of `here`.
 * @param {() => import('./standby.cjs').Call} call
 * @param {() => unknown} here
 * @returns {unknown}
 */
function delegate(call, here) {
  if (hasFailed || !validator) return here();
  try {
    const message = { ...call(), owner: settings.standby?.owner };
    if (!isData(message)) throw new Error('the validator was given more than plain data');
    const body = v8.serialize(message);
    const request = Buffer.concat([Buffer.from(`call ${body.length}\n`), body]);
    const { socket } = validator;
    const reply = retry(['ENOTCONN'], START_LIMIT_MS, () => {
      try {
        return exchange(socket, request);
      } catch (error) {
        if (!hasStarted) startStandby();
        throw error;
      }
    });
    if (reply.length === 0) throw new Error('it ended without an answer');
    note('standbyUsed', '');
    return v8.deserialize(reply);
  } catch (error) {
    giveUp(error);
  }
  return here();
}

class TemplateFile {
  /** @param {string} file */
  constructor(file) {
    this.path = file;
  }

  contents() {
    return { content: fs.readFileSync(this.path), name: this.path };
  }

  original() {
    return new (real().TemplateFile)(this.path);
  }
}

class TemplateContent {
  /**
   * @param {string | Uint8Array} content
   * @param {string} [name]
   */
  constructor(content, name) {
    this.content = content;
    this.name = name;
  }

  contents() {
    return { content: this.content, name: this.name };
  }

  original() {
    return new (real().TemplateContent)(this.content, this.name);
  }
}

class CompositeEngine {
  #config;
  /** @type {any} */
  #local;

  /** @param {object} config */
  constructor(config) {
    this.#config = config;
    delegate(() => ({ method: 'open', config }), () => this.#here());
  }

  #here() {
    return (this.#local ??= new (real().CompositeEngine)(this.#config));
  }

  /**
   * @param {TemplateFile | TemplateContent} template
   * @param {object} options
   */
  validateTemplate(template, options) {
    return delegate(
      () => ({ method: 'validate', config: this.#config, ...template.contents(), options }),
      () => this.#here().validateTemplate(template.original(), options),
    );
  }

  listRules() {
    return delegate(
      () => ({ method: 'listRules', config: this.#config }),
      () => this.#here().listRules(),
    );
  }

  free() {
    this.#local?.free();
  }
}

const version = () => delegate(() => ({ method: 'version' }), () => real().version());

module.exports = new Proxy(
  { standInFor, version, CompositeEngine, TemplateContent, TemplateFile },
  { get: (own, name) => Reflect.get(name in own || !validator ? own : real(), name) },
);
