/// <reference path="./undici-files.d.ts" />
import connect from "undici/lib/api/api-connect.js";
import BaseDispatcher from "undici/lib/dispatcher/dispatcher.js";
import EnvHttpProxyAgent from "undici/lib/dispatcher/env-http-proxy-agent.js";

// A tunnel needs this method, which the package's index would have added.
Object.assign(BaseDispatcher.prototype, { connect });

export const ProxyAgent: typeof EnvHttpProxyAgent = EnvHttpProxyAgent;
