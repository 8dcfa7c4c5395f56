// The browsable contract.

import { currentKey, get } from "./common/api.js";
import { setLanguage } from "./common/words.js";

await setLanguage("en");
// Asks for a key if the server wants one. The contract itself is open, so a refusal is no obstacle.
await get("systems").catch(() => {});

const spec = await get("openapi.json");
// Behind a proxy the service may lie under a prefix, which only this page's address shows.
spec.servers = [{ url: new URL(".", location.href).href.replace(/\/$/, "") }];

const ui = /** @type {any} */ (window).SwaggerUIBundle({
  spec,
  dom_id: "#contract",
  deepLinking: true,
  // Colouring a long answer and drawing every schema would nearly double the time of each click.
  syntaxHighlight: false,
  defaultModelsExpandDepth: 0,
  // The default would send the contract's address to an outside validator.
  validatorUrl: null,
  onComplete: () => currentKey() && ui.preauthorizeApiKey("apiKey", currentKey()),
});
