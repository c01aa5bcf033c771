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
			"refused, with its file, line and cause. Further problems, and the warnings about a game that loads,\n" +
			"stand beneath it. The exit status is 1 if any is refused.",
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
			return exitCode(exitInvalid)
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

	Problems []remark `json:"problems,omitempty"`
	Warnings []remark `json:"warnings,omitempty"`
}

type remark struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (r remark) String() string { return fmt.Sprintf("%s:%d: %s", r.File, r.Line, r.Message) }

func bySection(remarks []rules.Remark) map[string][]remark {
	sections := make(map[string][]remark)
	for _, r := range remarks {
		sections[r.Section] = append(sections[r.Section], remark{r.File, r.Line, r.Message})
	}
	return sections
}

func listings(catalog *rules.Catalog) []listing {
	var list []listing
	allProblems, allWarnings := catalog.Remarks()
	problems, warnings := bySection(allProblems), bySection(allWarnings)
	for _, variant := range catalog.Variants() {
		list = append(list, listing{ID: variant.ID(), Name: variant.Name(), Warnings: warnings[variant.ID()]})
	}
	for _, refused := range catalog.Refused() {
		list = append(list, listing{ID: refused.ID, Error: refused.Err.Error(), Problems: problems[refused.ID]})
		delete(problems, refused.ID) // several sections may have the id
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
		for _, problem := range entry.Problems {
			if problem.String() != entry.Error {
				fmt.Fprintf(table, "\tproblem: %s\n", terminal.Printable(problem.String()))
			}
		}
		for _, warning := range entry.Warnings {
			fmt.Fprintf(table, "\twarning: %s\n", terminal.Printable(warning.String()))
		}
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
