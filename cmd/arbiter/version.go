package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/service/server"
)

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), versionLine())
			return err
		},
	}
}

func versionLine() string {
	build := server.Build()
	return fmt.Sprintf("arbiter %s (revision %s, %s)", build.Version, build.Revision, build.GoVersion)
}
