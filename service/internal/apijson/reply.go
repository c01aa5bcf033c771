package apijson

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// appender writes one Go value of a generated message.
type appender func(dst []byte, value reflect.Value) []byte

var appenders sync.Map // by a message's reflect.Type

// Append appends what [Marshal] returns, and a test holds the two equal, but it works out each message's
// layout only once. protojson would take longer over a list of moves than the rest of the call.
func Append(dst []byte, message proto.Message) []byte {
	value := reflect.ValueOf(message)
	return appenderOf(value.Type())(dst, value)
}

func appenderOf(pointerType reflect.Type) appender {
	write, ok := appenders.Load(pointerType)
	if !ok {
		write, _ = appenders.LoadOrStore(pointerType, messageAppender(pointerType))
	}
	return write.(appender)
}

// messageAppender leaves to protojson a message that has any kind of field not written here.
func messageAppender(pointerType reflect.Type) appender {
	type member struct {
		index    int
		key      string
		optional bool
		write    appender
	}
	desc := reflect.Zero(pointerType).Interface().(proto.Message).ProtoReflect().Descriptor()
	if isWellKnown(desc) {
		return appendByProtojson
	}
	var members []member
	for i := range desc.Fields().Len() {
		field := desc.Fields().Get(i)
		goField, found := structField(pointerType.Elem(), field)
		if !found {
			return appendByProtojson
		}
		write := fieldAppender(field, goField.Type)
		if write == nil {
			return appendByProtojson
		}
		members = append(members, member{goField.Index[0], `"` + field.JSONName() + `":`, field.HasPresence(), write})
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

// isWellKnown reports whether a type is one of protobuf's own, which have special JSON forms.
func isWellKnown(desc protoreflect.Descriptor) bool {
	return desc.ParentFile().Package() == "google.protobuf"
}

// appendByProtojson panics, for the server to report, if the message is one that JSON cannot hold.
func appendByProtojson(dst []byte, pointer reflect.Value) []byte {
	text, err := Marshal(pointer.Interface().(proto.Message))
	if err != nil {
		panic(err)
	}
	return append(dst, text...)
}

// structField finds a field's place in the generated struct. A member of a oneof has none.
func structField(message reflect.Type, field protoreflect.FieldDescriptor) (reflect.StructField, bool) {
	for goField := range message.Fields() {
		if goField.IsExported() && strings.Contains(goField.Tag.Get("protobuf"), ",name="+string(field.Name())+",") {
			return goField, true
		}
	}
	return reflect.StructField{}, false
}

// fieldAppender returns nil for a kind of field that is not written here.
func fieldAppender(field protoreflect.FieldDescriptor, goType reflect.Type) appender {
	switch {
	case goType == reflect.TypeFor[map[string]string]():
		return appendStringMap
	case field.IsMap():
		if write := valueAppender(field.MapValue(), goType.Elem()); write != nil && field.MapKey().Kind() == protoreflect.StringKind {
			return mapAppender(write)
		}
	case field.IsList():
		if write := valueAppender(field, goType.Elem()); write != nil {
			return listAppender(write)
		}
	case field.Message() != nil || !field.HasPresence():
		return valueAppender(field, goType)
	case goType.Kind() == reflect.Pointer:
		if write := valueAppender(field, goType.Elem()); write != nil {
			return func(dst []byte, optional reflect.Value) []byte { return write(dst, optional.Elem()) }
		}
	}
	return nil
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

// appendStringMap spares a game's tags the reflection, which allocates for each key and value.
func appendStringMap(dst []byte, value reflect.Value) []byte {
	const usualKeys = 32
	entries := value.Interface().(map[string]string)
	keys := slices.AppendSeq(make([]string, 0, usualKeys), maps.Keys(entries))
	slices.Sort(keys)
	dst = append(dst, '{')
	for _, key := range keys {
		dst = append(appendString(dst, key), ':')
		dst = append(appendString(dst, entries[key]), ',')
	}
	return closeWith(dst, '}')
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
		if isWellKnown(field.Enum()) {
			return nil
		}
		names := field.Enum().Values()
		return func(dst []byte, value reflect.Value) []byte {
			if known := names.ByNumber(protoreflect.EnumNumber(value.Int())); known != nil {
				return append(append(append(dst, '"'), known.Name()...), '"')
			}
			return strconv.AppendInt(dst, value.Int(), 10)
		}
	case protoreflect.MessageKind:
		// Worked out at first use, since a message may hold its own kind.
		write := sync.OnceValue(func() appender { return appenderOf(goType) })
		return func(dst []byte, value reflect.Value) []byte { return write()(dst, value) }
	}
	return nil
}

// closeWith ends an object or a list, in place of the comma after its last member.
func closeWith(dst []byte, bracket byte) []byte {
	if last := len(dst) - 1; dst[last] == ',' {
		dst = dst[:last]
	}
	return append(dst, bracket)
}
