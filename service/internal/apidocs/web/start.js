// Starts Swagger UI on this server's own description.

/** @type {(settings: object) => void} */
const swaggerUI = Reflect.get(globalThis, "SwaggerUIBundle");

swaggerUI({
  url: new URL("../openapi.json", document.baseURI).href,
  dom_id: "#viewer",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  // By default the viewer sends the document's address to a validator elsewhere.
  validatorUrl: null,
});
