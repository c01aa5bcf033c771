package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
	"github.com/arbiter/arbiter/rules"
)

func newVariantsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "variants",
		Short: "List the games, and the definitions that are refused",
		Long: "Variants lists the built-in games, those of each --variants-file, and then each definition that is\n" +
			"refused, with its file, line and cause. The exit status is 1 if any is refused.",
		Example: "  arbiter variants\n  arbiter variants --variants-file club.ini --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			catalog, err := loadCatalog(cmd)
			if err != nil {
				return err
			}
			write := writeListingsAsText
			if asJSON {
				write = writeListingsAsJSON
			}
			if err := write(cmd.OutOrStdout(), listings(catalog)); err != nil || len(catalog.Refused()) == 0 {
				return err
			}
			return exitCode(1)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each")
	return cmd
}

// listing is a game, or a definition that gave none.
type listing struct {
	ID    string `json:"id"`
	Name  string `json:"name,omitempty"`
	Error string `json:"error,omitempty"`
}

func listings(catalog *rules.Catalog) []listing {
	var list []listing
	for _, variant := range catalog.Variants() {
		list = append(list, listing{ID: variant.ID(), Name: variant.Name()})
	}
	for _, refused := range catalog.Refused() {
		list = append(list, listing{ID: refused.ID, Error: refused.Err.Error()})
	}
	return list
}

func writeListingsAsText(w io.Writer, list []listing) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, entry := range list {
		about := entry.Name
		if entry.Error != "" {
			about = "refused: " + entry.Error
		}
		fmt.Fprintf(table, "%s\t%s\n", terminal.Printable(entry.ID), terminal.Printable(about))
	}
	return table.Flush()
}

func writeListingsAsJSON(w io.Writer, list []listing) error {
	lines := json.NewEncoder(w)
	for _, entry := range list {
		if err := lines.Encode(entry); err != nil {
			return err
		}
	}
	return nil
}
