SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#viewer",
  deepLinking: true,
  // Without a validator, the viewer asks no other host for anything.
  validatorUrl: null,
  // Unfolding the list of schemas resolves them all, which freezes the page for many seconds.
  defaultModelsExpandDepth: 0,
});
