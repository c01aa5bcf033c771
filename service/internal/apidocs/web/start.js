// Starts Swagger UI on this server's own description, mended for a call that takes a file and answers in lines.

/** @type {(settings: object) => void} */
const swaggerUI = Reflect.get(globalThis, "SwaggerUIBundle");

/** @type {typeof import("../../playground/web/js/network/curl.js")} */
const { curlLine } = await import(new URL("../playground/js/network/curl.js", import.meta.url).href);

/** Coloring a text of more characters than this would freeze the tab. */
const mostShown = 50_000;

/** @typedef {{value: unknown, pathMethod: string[]}} Setting */

/**
 * What Swagger UI hands to a plugin.
 * @typedef {object} System
 * @property {{createElement: (type: unknown, props: object, ...children: unknown[]) => unknown}} React
 * @property {{getSampleSchema: (schema: unknown, type?: string, config?: object, example?: unknown) => unknown}} fn
 * @property {{requestContentType: (...pathMethod: string[]) => string | null}} oas3Selectors
 * @property {{clearResponse: (...pathMethod: string[]) => void}} specActions
 * @property {{setRequestBodyValue: (setting: Setting) => void}} oas3Actions
 */

/**
 * Shows lines of JSON as text. Swagger UI takes any type with "json" in its name for one value.
 * @param {unknown} ResponseBody
 * @param {System} system
 */
function withLinesAsText(ResponseBody, { React }) {
  return (/** @type {{contentType?: string}} */ props) =>
    React.createElement(ResponseBody, isLines(props.contentType) ? { ...props, contentType: "text/plain" } : props);
}

/**
 * Shows only the start of a long text. The buttons beside it still copy and download the whole.
 * @param {unknown} Highlighter
 * @param {System} system
 */
function withLongTextCut(Highlighter, { React }) {
  return (/** @type {{children?: string}} */ props) => {
    const text = props.children ?? "";
    if (text.length <= mostShown) return React.createElement(Highlighter, props);
    const shown = `${text.slice(0, mostShown / 2)}\n\n… The middle is left out. Download has all of it. …\n\n${text.slice(-500)}`;
    return React.createElement("pre", { className: "microlight" }, shown);
  };
}

/**
 * Forgets a body and its reply when its type changes. Swagger UI would send the file or text that it no longer shows.
 * @param {(setting: Setting) => unknown} setType
 * @param {System} system
 */
function forgettingTheBody(setType, system) {
  return (/** @type {Setting} */ { value, pathMethod }) => {
    const before = system.oas3Selectors.requestContentType(...pathMethod);
    if (before && before !== value) {
      system.oas3Actions.setRequestBodyValue({ value: undefined, pathMethod });
      system.specActions.clearResponse(...pathMethod);
    }
    return setType({ value, pathMethod });
  };
}

/**
 * Puts first the types of body that have an example, as Swagger UI begins with the first.
 * @param {(document: unknown) => unknown} load
 */
function withExamplesFirst(load) {
  return (/** @type {{paths?: Record<string, {post?: {requestBody: {content: object}}}>}} */ document) => {
    for (const { post } of Object.values(document.paths ?? {})) {
      if (!post) continue;
      const { content } = post.requestBody;
      const withExample = Object.entries(content).filter(([, body]) => body.example);
      post.requestBody.content = { ...Object.fromEntries(withExample), ...content };
    }
    return load(document);
  };
}

/**
 * Shows an example in lines of JSON as it is written, and not as one JSON string.
 * @param {System} system
 */
function keepExampleLines({ fn }) {
  const sample = fn.getSampleSchema;
  fn.getSampleSchema = (schema, type, config, example) =>
    isLines(type) && example ? example : sample(schema, type, config, example);
}

/**
 * Writes the playground's curl line. Swagger UI's own leaves a file's name unquoted, and fails for a long body.
 * @param {{toJS: () => {url: string, method: string, headers?: Record<string, string>, body?: string | File}}} request
 */
function curlSnippet(request) {
  const { url, method, headers = {}, body = method === "POST" ? "" : undefined } = request.toJS();
  const keyed = Object.keys(headers).some((name) => name.toLowerCase() === "authorization");
  return curlLine({ url, body, keyed, languages: navigator.languages.join(",") });
}

/** @param {string | undefined} contentType */
function isLines(contentType) {
  return contentType?.includes("ndjson");
}

swaggerUI({
  url: new URL("../openapi.json", document.baseURI).href,
  dom_id: "#viewer",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  // By default the viewer sends the document's address to a validator elsewhere.
  validatorUrl: null,
  requestSnippetsEnabled: true,
  requestSnippets: { generators: { posix: { title: "curl", syntax: "bash" } }, languages: ["posix"] },
  plugins: [
    {
      fn: { requestSnippetGenerator_posix: curlSnippet },
      afterLoad: keepExampleLines,
      wrapComponents: { responseBody: withLinesAsText, SyntaxHighlighter: withLongTextCut },
      statePlugins: {
        spec: { wrapActions: { updateJsonSpec: withExamplesFirst } },
        oas3: { wrapActions: { setRequestContentType: forgettingTheBody } },
      },
    },
  ],
});
