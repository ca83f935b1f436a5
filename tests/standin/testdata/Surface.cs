// Prints what an assembly lets other assemblies use, in the notation of .NET's PublicAPI files: "!" marks a reference that is not null.
// Beyond those files, it says what is protected, and each type's kind, modifiers and base.
// The first argument is the assembly, and the others are those of the framework.

using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

var format = new SymbolDisplayFormat(
    typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
    genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters | SymbolDisplayGenericsOptions.IncludeTypeConstraints,
    memberOptions: SymbolDisplayMemberOptions.IncludeParameters | SymbolDisplayMemberOptions.IncludeContainingType | SymbolDisplayMemberOptions.IncludeModifiers,
    parameterOptions: SymbolDisplayParameterOptions.IncludeExtensionThis | SymbolDisplayParameterOptions.IncludeParamsRefOut
        | SymbolDisplayParameterOptions.IncludeType | SymbolDisplayParameterOptions.IncludeName | SymbolDisplayParameterOptions.IncludeDefaultValue,
    extensionMethodStyle: SymbolDisplayExtensionMethodStyle.StaticMethod,
    miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes | SymbolDisplayMiscellaneousOptions.IncludeNullableReferenceTypeModifier
        | SymbolDisplayMiscellaneousOptions.IncludeNotNullableReferenceTypeModifier);

var references = args.Select(path => MetadataReference.CreateFromFile(path)).ToList();
var assembly = (IAssemblySymbol)CSharpCompilation.Create(null, null, references).GetAssemblyOrModuleSymbol(references[0])!;
foreach (var line in Lines(assembly.GlobalNamespace).Order(StringComparer.Ordinal))
{
    Console.WriteLine(line);
}

IEnumerable<string> Lines(INamespaceOrTypeSymbol scope) => scope.GetMembers().SelectMany(member => member switch
{
    { DeclaredAccessibility: not (Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal) } => [],
    INamespaceSymbol inner => Lines(inner),
    INamedTypeSymbol type => Lines(type).Append($"{type.ToDisplayString(format)} is {Kind(type)}"),
    IMethodSymbol { ContainingType.TypeKind: TypeKind.Delegate, Name: not "Invoke" } => [],
    IMethodSymbol method => [Member(method, method.ReturnType)],
    IFieldSymbol field => [Member(field, field.Type)],
    _ => [],
});

string Member(ISymbol member, ITypeSymbol type) =>
    $"{member.ToDisplayString(format)} -> {type.ToDisplayString(format)}{(member.DeclaredAccessibility == Accessibility.Public ? "" : ", protected")}";

string Kind(INamedTypeSymbol type)
{
    if (type.TypeKind != TypeKind.Class)
    {
        return type.TypeKind.ToString().ToLowerInvariant();
    }
    var modifier = type.IsStatic ? "static " : type.IsAbstract ? "abstract " : type.IsSealed ? "sealed " : "";
    return modifier + "class" + (type.BaseType!.SpecialType == SpecialType.System_Object ? "" : " : " + type.BaseType.ToDisplayString());
}
