// Starts Swagger UI on this server's own description, mended for a call that takes a file and answers in lines.

/** @type {(settings: object) => void} */
const swaggerUI = Reflect.get(globalThis, "SwaggerUIBundle");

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
 * Shows an example in lines of JSON as it is written, and not as one JSON string.
 * @param {System} system
 */
function keepExampleLines({ fn }) {
  const sample = fn.getSampleSchema;
  fn.getSampleSchema = (schema, type, config, example) =>
    isLines(type) && example ? example : sample(schema, type, config, example);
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
  plugins: [
    {
      afterLoad: keepExampleLines,
      wrapComponents: { responseBody: withLinesAsText, SyntaxHighlighter: withLongTextCut },
      statePlugins: { oas3: { wrapActions: { setRequestContentType: forgettingTheBody } } },
    },
  ],
});
