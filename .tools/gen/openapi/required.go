package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

const schemaPrefix = "#/components/schemas/"

// Proto3 has no required fields, so the contract says it in each field's comment.
var (
	mustBeSent   = regexp.MustCompile(`\bRequired\.`)
	mayBeLeftOut = regexp.MustCompile(`\b(Left out|[Oo]nly)\b`)
)

// schemas are the named schemas of a document.
type schemas object

// markRequired names the schema of each JSON body, and lists in every schema what a request must
// send or a reply always has.
func markRequired(document object) {
	named := schemas(at(document, "components", "schemas"))
	replies := map[string]bool{}
	for _, operation := range operations(document) {
		named.collect(operation["responses"], replies)
	}
	for _, operation := range operations(document) {
		if body := at(operation, "requestBody", "content", "application/json"); body != nil {
			name := "arbiter.v1." + strings.TrimPrefix(operation["operationId"].(string), "RulesService_") + "Request"
			if named[name] == nil {
				named[name] = body["schema"]
			}
			body["schema"] = object{"$ref": schemaPrefix + named.asRequest(name, replies)}
		}
	}
	for name := range replies {
		require(at(named, name), named.alwaysSent)
	}
}

// collect adds to found the name of every schema that node leads to.
func (s schemas) collect(node any, found map[string]bool) {
	for _, reference := range references(node) {
		if name := nameIn(reference); !found[name] {
			found[name] = true
			s.collect(s[name], found)
		}
	}
}

// asRequest makes a schema strict, with those it leads to, and returns its name. One that replies
// use too is copied first, since a request may leave out what a reply always has.
func (s schemas) asRequest(name string, replies map[string]bool) string {
	if !s.isMessage(name) {
		return name
	}
	if replies[name] {
		s[name+"Input"] = clone(s[name])
		name += "Input"
	}
	schema := at(s, name)
	schema["additionalProperties"] = false
	require(schema, func(field object) bool { return mustBeSent.MatchString(field["description"].(string)) })
	for _, reference := range references(schema) {
		reference["$ref"] = schemaPrefix + s.asRequest(nameIn(reference), replies)
	}
	return name
}

// alwaysSent holds of all but some messages and the optional fields, because replies carry default values.
func (s schemas) alwaysSent(field object) bool {
	comment, _ := field["description"].(string)
	if field["$ref"] != nil && s.isMessage(nameIn(field)) {
		return !mayBeLeftOut.MatchString(comment)
	}
	return !strings.Contains(comment, "Left out")
}

func (s schemas) isMessage(name string) bool { return at(s, name)["type"] == "object" }

func require(schema object, isRequired func(field object) bool) {
	fields := at(schema, "properties")
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(name string) bool { return !isRequired(at(fields, name)) })
	if len(names) > 0 {
		schema["required"] = names
	}
}

// references returns the objects under node that refer to a named schema.
func references(node any) (found []object) {
	parent, _ := node.(object)
	if parent["$ref"] != nil {
		return []object{parent}
	}
	for _, child := range parent {
		found = append(found, references(child)...)
	}
	return found
}

func nameIn(reference object) string {
	return strings.TrimPrefix(reference["$ref"].(string), schemaPrefix)
}

func clone(node any) any {
	original, ok := node.(object)
	if !ok {
		return node
	}
	copied := object{}
	for key, child := range original {
		copied[key] = clone(child)
	}
	return copied
}
