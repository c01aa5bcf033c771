// Command googleapis writes Google's files that the contract imports into the folder given as its
// argument. It prints them from their compiled descriptors, so neither buf nor protoc needs more.
package main

import (
	"log"
	"os"

	"github.com/jhump/protoreflect/v2/protoprint"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: googleapis FOLDER")
	}
	descriptor, err := portableDescriptor()
	if err != nil {
		log.Fatal(err)
	}
	files := []protoreflect.FileDescriptor{
		annotations.File_google_api_annotations_proto,
		annotations.File_google_api_http_proto,
		descriptor,
	}
	if err := new(protoprint.Printer).PrintProtosToFileSystem(files, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// portableDescriptor returns descriptor.proto, which some packages of protoc leave out, without the
// options of fields and extension ranges, which an older protoc does not know.
func portableDescriptor() (protoreflect.FileDescriptor, error) {
	file := protodesc.ToFileDescriptorProto(descriptorpb.File_google_protobuf_descriptor_proto)
	dropOptions(file.GetMessageType())
	return protodesc.NewFile(file, nil)
}

func dropOptions(messages []*descriptorpb.DescriptorProto) {
	for _, message := range messages {
		for _, field := range message.GetField() {
			field.Options = nil
		}
		for _, extensions := range message.GetExtensionRange() {
			extensions.Options = nil
		}
		dropOptions(message.GetNestedType())
	}
}
