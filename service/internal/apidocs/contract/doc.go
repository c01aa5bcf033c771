// Package contract holds a running server to its OpenAPI document, and to the example clients.
// It is a module of its own, so that the JSON Schema validator is no dependency of Arbiter.
package contract
