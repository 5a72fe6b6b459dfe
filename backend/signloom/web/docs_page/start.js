// Without `validatorUrl: null`, Swagger UI may send the spec's address to its makers.
SwaggerUIBundle({ url: "/api/openapi.json", dom_id: "#docs", deepLinking: true, validatorUrl: null });
