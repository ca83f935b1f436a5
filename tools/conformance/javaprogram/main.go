//go:build ignore

// Command javaprogram has Pulumi translate a test's program into Java. Like refgen/java.go, it
// needs the older Pulumi of java.mod, and so cannot be part of the runner.
//
//	javaprogram SOURCE_FOLDER LOADER_ADDRESS TARGET_FOLDER
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	log.SetFlags(0)
	if err := translate(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func translate(source, address, target string) error {
	loader, err := schema.NewLoaderClient(address)
	if err != nil {
		return err
	}
	defer loader.Close()
	cached := schema.NewCachedLoader(loader)
	program, diagnostics, err := pcl.BindDirectory(source, cached, pcl.PreferOutputVersionedInvokes)
	if err != nil || diagnostics.HasErrors() {
		return errors.Join(err, diagnostics)
	}
	files, diagnostics, err := java.GenerateProgram(program)
	if err != nil || diagnostics.HasErrors() {
		return errors.Join(err, diagnostics)
	}
	// The generator returns one file. Whatever name the file has, it holds the class App.
	for _, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(target, "App.java"), content, 0o644))
	}
	return err
}
