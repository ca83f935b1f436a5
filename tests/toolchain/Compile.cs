// Compiles assemblies in one process, and prints each complaint behind its path. They come as JSON on the standard input, each after those it refers to.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

// That of the framework's own version, which is what MSBuild asks for.
const int WarningLevel = 6;

var loaded = new Dictionary<string, MetadataReference>();
foreach (var unit in JsonSerializer.Deserialize<Unit[]>(Console.OpenStandardInput())!)
{
    foreach (var complaint in Compile(unit).Where(said => said.Severity >= (unit.AllowWarnings ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning)))
    {
        Console.WriteLine((complaint.Location.IsInSource ? "" : unit.Folder + ": ") + complaint.ToString().ReplaceLineEndings(" "));
    }
}

IEnumerable<Diagnostic> Compile(Unit unit)
{
    if (!LanguageVersionFacts.TryParse(unit.LanguageVersion, out var version))
    {
        throw new ArgumentException($"{unit.Folder}: C# has no version {unit.LanguageVersion}");
    }
    var syntax = new CSharpParseOptions(version, DocumentationMode.Diagnose);
    var trees = Directory.GetFiles(unit.Folder, "*.cs", SearchOption.AllDirectories).Order(StringComparer.Ordinal).AsParallel().AsOrdered()
        .Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), syntax, path, Encoding.UTF8));
    var options = new CSharpCompilationOptions(unit.IsProgram ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary,
        nullableContextOptions: NullableContextOptions.Enable, warningLevel: WarningLevel,
        specificDiagnosticOptions: unit.NoWarn.Distinct().ToDictionary(id => id, _ => ReportDiagnostic.Suppress));
    // An assembly that did not compile is not there, and those that use it say so.
    var references = unit.References.Where(File.Exists).Select(path => loaded.GetValueOrDefault(path) ?? (loaded[path] = MetadataReference.CreateFromFile(path)));
    var resources = unit.Resources.Select(resource => new ResourceDescription(resource.Key, () => File.OpenRead(resource.Value), isPublic: true));

    var image = new MemoryStream();
    var result = CSharpCompilation.Create(Path.GetFileNameWithoutExtension(unit.Output), trees, references, options)
        .Emit(image, xmlDocumentationStream: new MemoryStream(), manifestResources: resources);
    if (result.Success)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(unit.Output)!);
        File.WriteAllBytes(unit.Output, image.ToArray());
    }
    return result.Diagnostics;
}

record Unit(string Folder, string Output, bool IsProgram, string LanguageVersion, bool AllowWarnings, string[] NoWarn, string[] References,
    Dictionary<string, string> Resources);
