package source

import (
	"archive/zip"
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"os"
	"path"

	"github.com/klauspost/compress/zstd"
)

func isZip(content *bufio.Reader) bool {
	// A short or failed source gives its error again when it is read.
	head, _ := content.Peek(4)
	return hasMark(head, zipMarks)
}

// zipMembers yields the members that are named as records, each as ARCHIVE/MEMBER. Nothing is written to disk.
func (s *Set) zipMembers(file File, source *os.File, yield func(Part) bool) bool {
	archive, err := s.openZip(source)
	if err != nil {
		return yield(Part{Name: file.Name, Err: err})
	}
	members, others := recordMembers(archive)
	if len(members) == 0 {
		return yield(Part{Name: file.Name, Err: errors.New("no file in this zip archive or office document ends in " + Endings)})
	}
	s.PassedOver += others
	for _, member := range members {
		content, err := openMember(member)
		more := yield(Part{Name: file.Name + "/" + member.Name, File: file, Content: content, Err: err})
		if err == nil {
			_ = content.Close() // It was only read.
		}
		if !more {
			return false
		}
	}
	return true
}

func recordMembers(archive *zip.Reader) (members []*zip.File, others int) {
	for _, member := range archive.File {
		switch {
		case member.FileInfo().IsDir(), isAttributes(path.Base(member.Name)):
		case hasRecordName(member.Name):
			members = append(members, member)
		default:
			others++
		}
	}
	return members, others
}

// mayHoldRecords is false for a zip archive of other things. A damaged one may, and is reported in its turn.
func mayHoldRecords(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return true
	}
	defer archive.Close()
	members, _ := recordMembers(&archive.Reader)
	return len(members) > 0
}

func (s *Set) openZip(source *os.File) (*zip.Reader, error) {
	info, err := source.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(counter{&s.BytesRead, source}, info.Size())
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
