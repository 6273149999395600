// Holds the official CLI's plugins, and answers Kumiki's requests: a line of JSON each way.
'use strict';

/**
 * @typedef {object} Keys
 * @property {string} accessKeyId
 * @property {string} secretAccessKey
 * @property {string} [sessionToken]
 * @property {Date | string} [expiration]
 * @property {Date | null} [expireTime] The expiry of an object of version 2 of the SDK.
 * @property {() => Promise<void>} [getPromise] Renews such an object.
 *
 * @typedef {Keys | (() => Promise<Keys>)} Provided
 *
 * @typedef {object} Source
 * @property {string} name
 * @property {() => Promise<boolean>} isAvailable
 * @property {(account: string) => Promise<boolean>} canProvideCredentials
 * @property {(account: string, mode: number, options: object) => Promise<Provided>} getProvider
 *
 * @typedef {{ getValue: (props: object) => Promise<unknown> }} ContextProvider
 *
 * @typedef {{ kind: string, modules: string[], account: string, mode: number, name: string, props: object }} Request
 */

const { createRequire } = require('node:module');
const net = require('node:net');
const path = require('node:path');
const readline = require('node:readline');
const { setTimeout } = require('node:timers/promises');

/** @type {Source[]} */
const sources = [];
/** @type {Map<string, ContextProvider>} */
const providers = new Map();
/** The source that serves each account. @type {Map<string, Source>} */
const chosen = new Map();
/** By account and mode, what can renew itself. @type {Map<string, Provided>} */
const renewing = new Map();

const host = {
  /** @param {Source} source */
  registerCredentialProviderSource(source) {
    sources.push(source);
  },
  /** @param {string} name @param {ContextProvider} provider */
  registerContextProviderAlpha(name, provider) {
    if (typeof provider?.getValue !== 'function') {
      throw new Error(`its context provider ${name} has no getValue`);
    }
    providers.set(name, provider);
  },
};

/** @param {unknown} error @returns {string} */
const words = (error) => (error instanceof Error ? error.message : String(error));

/** Looks in the project, and then among the global packages, where the official CLI often is.
 * @param {string} name @returns {{ version?: unknown, init?: (it: typeof host) => unknown }} */
function find(name) {
  const fromProject = createRequire(path.join(process.cwd(), 'cdk.json'));
  const beside = path.dirname(process.execPath);
  const paths = [process.cwd(), beside, path.join(beside, '..', 'lib')];
  return fromProject(fromProject.resolve(name, { paths }));
}

/** @type {Record<string, (request: Request) => Promise<unknown>>} */
const handlers = {
  async load({ modules }) {
    const before = { ...process.env };
    const loaded = new Set();
    for (const name of modules) {
      try {
        const plugin = find(name);
        if (plugin.version !== '1') throw new Error(`it must export version: '1'`);
        // The official CLI does not wait for `init`, so one may never end.
        if (!loaded.has(plugin)) await Promise.race([plugin.init?.(host), setTimeout(200)]);
        loaded.add(plugin);
      } catch (error) {
        throw new Error(`cannot load the plugin ${name}: ${words(error).split('\nRequire stack')[0]}`, { cause: error });
      }
    }
    const changed = Object.keys({ ...before, ...process.env }).filter((name) => before[name] !== process.env[name]);
    return {
      sources: sources.map(({ name }) => String(name)),
      providers: [...providers.keys()],
      variables: changed.map((name) => [name, process.env[name] ?? null]),
    };
  },

  async source({ account }) {
    for (const source of chosen.has(account) ? [] : sources) {
      try {
        if ((await source.isAvailable()) && (await source.canProvideCredentials(account))) {
          chosen.set(account, source);
          break;
        }
      } catch (error) {
        console.error(`warning: the plugin ${source.name} failed, and is passed over: ${words(error)}`);
      }
    }
    return chosen.has(account) ? String(chosen.get(account)?.name) : null;
  },

  async keys({ account, mode }) {
    const slot = `${account} ${mode}`;
    const provided =
      renewing.get(slot) ?? (await chosen.get(account)?.getProvider(account, mode, { supportsV3Providers: true }));
    if (!provided) return null;
    if (typeof provided === 'function' || provided.getPromise) renewing.set(slot, provided);
    const keys = typeof provided === 'function' ? await provided() : provided;
    await keys.getPromise?.();
    const { accessKeyId, secretAccessKey, sessionToken } = keys;
    const expiry = keys.expiration ?? keys.expireTime;
    return { accessKeyId, secretAccessKey, sessionToken, expiration: expiry ? new Date(expiry).getTime() : null };
  },

  async context({ name, props }) {
    const value = await providers.get(name)?.getValue(props);
    if (value === undefined) throw new Error(`the context provider ${name} gave no value`);
    return value;
  },
};

const [port, secret] = (process.env.KUMIKI_PLUGIN_CONNECTION ?? '').split(' ');
delete process.env.KUMIKI_PLUGIN_CONNECTION;
// Kumiki decides what Ctrl-C means, and may need credentials to cancel an update.
process.on('SIGINT', () => {});
const socket = net.connect({ host: '127.0.0.1', port: Number(port), noDelay: true });
socket.on('error', () => {}).on('close', () => process.exit());
socket.write(secret);
readline.createInterface({ input: socket }).on('line', async (line) => {
  const request = JSON.parse(line);
  const answer = await handlers[request.kind](request)
    .then((value) => JSON.stringify({ value }))
    .catch((error) => JSON.stringify({ error: words(error) }));
  socket.write(`${answer}\n`);
});
