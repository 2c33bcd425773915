package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addCompletion adds Cobra's command for shell completion, with examples, and refusing a shell that it does not know.
func addCompletion(root *cobra.Command) {
	completeFlags(root)
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // It has just been added.
	completion.Args, completion.Example = noSubcommand, "  source <(parlour completion bash)"
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	for _, shell := range completion.Commands() {
		shell.Example = "  parlour completion " + shell.Name()
	}
}

const valuesAnnotation = "values"

// offer notes the values that completion is to offer for a flag.
func offer(cmd *cobra.Command, flag string, values []string) {
	_ = cmd.Flags().SetAnnotation(flag, valuesAnnotation, values) // A command that lacks the flag has nothing to complete.
}

// completeFlags is not for a server's commands, since Cobra keeps what is registered for ever.
func completeFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return completions(flag, typed)
		}) // It fails only for a flag that has one already.
	})
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}

// completions goes by what the flag's help calls its value.
func completions(flag *pflag.Flag, typed string) (offered []string, _ cobra.ShellCompDirective) {
	before := ""
	switch name, _ := pflag.UnquoteUsage(flag); {
	case name == "FILE":
		return nil, cobra.ShellCompDirectiveDefault
	case name == "DIR":
		return nil, cobra.ShellCompDirectiveFilterDirs
	case name == "LIST", flag.Value.Type() == "stringSlice":
		before = typed[:strings.LastIndex(typed, ",")+1]
	}
	for _, value := range flag.Annotations[valuesAnnotation] {
		repeated := flag.Value.Type() == "stringSlice" && slices.Contains(strings.Split(before, ","), value)
		if strings.HasPrefix(before+value, typed) && !repeated {
			offered = append(offered, before+value)
		}
	}
	return offered, cobra.ShellCompDirectiveNoFileComp
}
