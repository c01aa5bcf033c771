package main

import (
	"archive/zip"
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"github.com/klauspost/compress/zstd"
)

func hasZipName(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func isZip(content *bufio.Reader) bool {
	// A short or failed source gives its error again when it is read.
	head, _ := content.Peek(4)
	const firstMember, noMembers = "PK\x03\x04", "PK\x05\x06"
	return string(head) == firstMember || string(head) == noMembers
}

// zipMembers yields the members that are named as PGN, each as ARCHIVE/MEMBER. Nothing is written to disk.
func (f *foundFiles) zipMembers(name string, source *os.File, progress *checkProgress, yield func(filePart) bool) bool {
	archive, err := openZip(source, progress)
	if err != nil {
		return yield(filePart{name: name, err: err})
	}
	members, others := pgnMembers(archive)
	if len(members) == 0 {
		return yield(filePart{name: name, err: errors.New("no file in this zip archive or office document ends in " + pgnEndings)})
	}
	f.passedOver += others
	for _, member := range members {
		content, err := openMember(member)
		more := yield(filePart{name: name + "/" + member.Name, content: content, err: err})
		if err == nil {
			_ = content.Close() // It was only read.
		}
		if !more {
			return false
		}
	}
	return true
}

func pgnMembers(archive *zip.Reader) (members []*zip.File, others int) {
	for _, member := range archive.File {
		switch {
		case member.FileInfo().IsDir(), isAttributes(path.Base(member.Name)):
		case hasPGNName(member.Name):
			members = append(members, member)
		default:
			others++
		}
	}
	return members, others
}

// mayHoldPGN is false for a zip archive of other things. A damaged one may, and is reported in its turn.
func mayHoldPGN(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return true
	}
	defer archive.Close()
	members, _ := pgnMembers(&archive.Reader)
	return len(members) > 0
}

func openZip(source *os.File, progress *checkProgress) (*zip.Reader, error) {
	info, err := source.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(progress.countAt(source), info.Size())
	if err != nil {
		return nil, fmt.Errorf("the archive is damaged or cut short: %w", err)
	}
	const bzip2Method = 12
	archive.RegisterDecompressor(bzip2Method, func(packed io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(packed)) })
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	return archive, nil
}

func openMember(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errors.New("this file has a password; unpack it first")
	}
	content, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("this file is packed by zip's method %d, which is not read; unpack it first", member.Method)
	}
	return content, err
}
