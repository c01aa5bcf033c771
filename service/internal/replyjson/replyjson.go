// Package replyjson writes the API's replies as JSON. It writes what protojson does with
// EmitDefaultValues, and a test holds the two equal, but it works out each message's layout only
// once. protojson would take longer over a list of moves than the rest of the call.
package replyjson

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// appender writes one Go value of a generated message.
type appender func(dst []byte, value reflect.Value) []byte

var appenders sync.Map // by a message's reflect.Type

// Append appends a message of the API to dst, with no spaces. It panics on a kind of field that the
// API does not use.
func Append(dst []byte, message proto.Message) []byte {
	value := reflect.ValueOf(message)
	write, ok := appenders.Load(value.Type())
	if !ok {
		write, _ = appenders.LoadOrStore(value.Type(), messageAppender(message.ProtoReflect().Descriptor(), value.Type()))
	}
	return write.(appender)(dst, value)
}

func messageAppender(desc protoreflect.MessageDescriptor, pointerType reflect.Type) appender {
	type member struct {
		index    int
		key      string
		optional bool
		write    appender
	}
	var members []member
	for i := range desc.Fields().Len() {
		field := desc.Fields().Get(i)
		goField := structField(pointerType.Elem(), field)
		members = append(members, member{goField.Index[0], `"` + field.JSONName() + `":`, field.HasPresence(), fieldAppender(field, goField.Type)})
	}
	return func(dst []byte, pointer reflect.Value) []byte {
		if pointer.IsNil() {
			return append(dst, "{}"...)
		}
		dst = append(dst, '{')
		message := pointer.Elem()
		for i := range members {
			m := &members[i]
			if value := message.Field(m.index); !m.optional || !value.IsNil() {
				dst = append(m.write(append(dst, m.key...), value), ',')
			}
		}
		return closeWith(dst, '}')
	}
}

func structField(message reflect.Type, field protoreflect.FieldDescriptor) reflect.StructField {
	for goField := range message.Fields() {
		if field.ContainingOneof() == nil && strings.Contains(goField.Tag.Get("protobuf"), ",name="+string(field.Name())+",") {
			return goField
		}
	}
	panic(unsupported(field))
}

func fieldAppender(field protoreflect.FieldDescriptor, goType reflect.Type) appender {
	switch {
	case field.IsMap() && field.MapKey().Kind() == protoreflect.StringKind:
		return mapAppender(valueAppender(field.MapValue(), goType.Elem()))
	case field.IsMap():
		panic(unsupported(field))
	case field.IsList():
		return listAppender(valueAppender(field, goType.Elem()))
	}
	return valueAppender(field, goType)
}

func listAppender(write appender) appender {
	return func(dst []byte, list reflect.Value) []byte {
		dst = append(dst, '[')
		for i := range list.Len() {
			dst = append(write(dst, list.Index(i)), ',')
		}
		return closeWith(dst, ']')
	}
}

func mapAppender(write appender) appender {
	return func(dst []byte, entries reflect.Value) []byte {
		keys := entries.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		dst = append(dst, '{')
		for _, key := range keys {
			dst = append(appendString(dst, key.String()), ':')
			dst = append(write(dst, entries.MapIndex(key)), ',')
		}
		return closeWith(dst, '}')
	}
}

func valueAppender(field protoreflect.FieldDescriptor, goType reflect.Type) appender {
	switch field.Kind() {
	case protoreflect.StringKind:
		return func(dst []byte, value reflect.Value) []byte { return appendString(dst, value.String()) }
	case protoreflect.BoolKind:
		return func(dst []byte, value reflect.Value) []byte { return strconv.AppendBool(dst, value.Bool()) }
	case protoreflect.Int32Kind:
		return func(dst []byte, value reflect.Value) []byte { return strconv.AppendInt(dst, value.Int(), 10) }
	case protoreflect.Int64Kind:
		return func(dst []byte, value reflect.Value) []byte {
			return append(strconv.AppendInt(append(dst, '"'), value.Int(), 10), '"')
		}
	case protoreflect.EnumKind:
		names := field.Enum().Values()
		return func(dst []byte, value reflect.Value) []byte {
			if known := names.ByNumber(protoreflect.EnumNumber(value.Int())); known != nil {
				return append(append(append(dst, '"'), known.Name()...), '"')
			}
			return strconv.AppendInt(dst, value.Int(), 10)
		}
	case protoreflect.MessageKind:
		// The well-known types have JSON forms of their own.
		if field.Message().FullName().Parent() != "google.protobuf" {
			return messageAppender(field.Message(), goType)
		}
	}
	panic(unsupported(field))
}

func unsupported(field protoreflect.FieldDescriptor) string {
	return fmt.Sprintf("replyjson: %s is a kind of field that is not supported", field.FullName())
}

// closeWith ends an object or a list, in place of the comma after its last member.
func closeWith(dst []byte, bracket byte) []byte {
	if last := len(dst) - 1; dst[last] == ',' {
		dst = dst[:last]
	}
	return append(dst, bracket)
}

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\b': `\b`, '\f': `\f`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// appendString writes U+FFFD for a byte that is not valid UTF-8.
func appendString(dst []byte, text string) []byte {
	dst = append(dst, '"')
	for _, r := range text {
		if r >= ' ' && r != '"' && r != '\\' {
			dst = utf8.AppendRune(dst, r)
		} else if escape, ok := shortEscapes[r]; ok {
			dst = append(dst, escape...)
		} else {
			dst = fmt.Appendf(dst, `\u%04x`, r)
		}
	}
	return append(dst, '"')
}
