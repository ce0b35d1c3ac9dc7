const spec = await (await fetch("/api/v1/schema/")).json();
// OpenAPI has no place for sockets, and a client generator must not take them for routes.
Object.assign(spec.paths, spec["x-sockets"]);

SwaggerUIBundle({
  spec,
  dom_id: "#reference",
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
  // Lets a teacher who is signed in try a call without a token.
  requestInterceptor(request) {
    const csrf = document.cookie.match(/csrftoken=(\w+)/);
    if (csrf) request.headers["X-CSRFToken"] = csrf[1];
    return request;
  },
});
