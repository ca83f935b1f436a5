package main

import (
	"fmt"
	"slices"
	"strings"
)

func header(title string, columns ...string) {
	fmt.Printf("\n%s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat(" --- |", len(columns)))
}

func (b *bench) sdk(schema string) []string { return b.sdkIn(schema, "nodejs,python,go") }

func (b *bench) sdkIn(schema, languages string) []string {
	return []string{b.gen, "sdk", schema, "--out", empty, "--language", languages}
}

func (b *bench) pulumi(schema string) []string { return []string{b.refgen, "-out", empty, schema} }

func (b *bench) speed() error {
	return b.beside("The Node.js, Python and Go SDKs", b.pulumi, b.sdk)
}

// five runs Pulumi's Java generator after Pulumi's other generators, since the Java generator is a separate program.
func (b *bench) five() error {
	const both = `"$0" -language nodejs,python,go,dotnet -out "$1" "$2" && "$0-java" -out "$1" "$2"`
	return b.beside("All five SDKs",
		func(schema string) []string { return []string{"sh", "-c", both, b.refgen, empty, schema} },
		func(schema string) []string { return b.sdkIn(schema, "all") })
}

func (b *bench) java() error {
	return b.beside("The Java SDK",
		func(schema string) []string { return []string{b.refgen + "-java", "-out", empty, schema} },
		func(schema string) []string { return b.sdkIn(schema, "java") })
}

func (b *bench) dotnet() error {
	return b.beside("The C# SDK",
		func(schema string) []string { return []string{b.refgen, "-language", "dotnet", "-out", empty, schema} },
		func(schema string) []string { return b.sdkIn(schema, "dotnet") })
}

// beside prints a table that compares Pulumi's command with ours, on every schema.
func (b *bench) beside(title string, pulumi, sdkgen func(schema string) []string) error {
	header(title+" into an empty folder", "schema", "Pulumi", "sdkgen", "speed", "memory")
	for _, r := range append(slices.Clone(b.packages), b.scaled) {
		costs, err := b.compare(pulumi(r.path), sdkgen(r.path))
		if err != nil {
			return err
		}
		theirs := costs[0]
		ours := costs[1]
		fmt.Printf("| %s | %s | %s | %.1f× | %.2f× |\n", r.name(),
			theirs, ours, theirs.seconds/ours.seconds, ours.megabytes/theirs.megabytes)
	}
	return nil
}

func (b *bench) commands() error {
	names := []string{
		"Pulumi's SDKs", "`sdk`", "`sdk`, nothing to change", "`sdk --check`", "`diff`", "`docs`", "`validate`",
	}
	commandsOn := func(r release) [][]string {
		old := r.previous
		schema := r.path
		return [][]string{
			b.sdk(schema),
			{b.gen, "sdk", schema, "--language", "nodejs,python,go", "--out", filled},
			{b.gen, "sdk", schema, "--language", "nodejs,python,go", "--out", filled, "--check"},
			{b.gen, "diff", old, schema},
			{b.gen, "docs", schema, "--out", empty},
			{b.gen, "validate", schema},
		}
	}
	largest := b.packages[0]
	all := slices.Concat([][]string{b.pulumi(largest.path)}, commandsOn(largest), commandsOn(b.scaled))
	costs, err := b.compare(all...)
	if err != nil {
		return err
	}
	title := "Each command on " + largest.name()
	header(title, "command", "cost", "time against `sdk`", "on ten times the schema", "growth")
	sdkSeconds := costs[1].seconds
	fmt.Printf("| %s | %s | %.2f× | | |\n", names[0], costs[0], costs[0].seconds/sdkSeconds)
	for i := 1; i < len(names); i++ {
		plain := costs[i]
		scaled := costs[i+len(names)-1]
		growth := scaled.seconds / plain.seconds
		fmt.Printf("| %s | %s | %.2f× | %s | %.1f× |\n", names[i], plain, plain.seconds/sdkSeconds, scaled, growth)
	}
	return nil
}
