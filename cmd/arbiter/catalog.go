package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arbiter/arbiter/rules"
)

const catalogFlag = "variants-file"

func addCatalogFlag(f *pflag.FlagSet) {
	f.StringArray(catalogFlag, nil, "add the games of this `file`, in the format of variants.ini; may be repeated")
}

// loadCatalog returns the built-in games with those of the command line's files.
func loadCatalog(cmd *cobra.Command) (*rules.Catalog, error) {
	names, err := cmd.Flags().GetStringArray(catalogFlag)
	if err != nil {
		return nil, err
	}
	var catalog *rules.Catalog
	for _, name := range names {
		if catalog, err = withFile(catalog, name); err != nil {
			return nil, fmt.Errorf("--%s: %w", catalogFlag, err)
		}
	}
	return catalog, nil
}

func withFile(catalog *rules.Catalog, name string) (*rules.Catalog, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return catalog.Load(name, transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
}
